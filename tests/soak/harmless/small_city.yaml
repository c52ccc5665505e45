# Changes that no scenario can notice, because they can't alter play. Under each rule's id: `"the change": why`.
