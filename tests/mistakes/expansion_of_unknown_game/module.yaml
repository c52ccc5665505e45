format: 1
module: boom
extends: greenovaton
