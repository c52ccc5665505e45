// Dialogs and passing messages.

import { button, fill, h, prose, twinOf } from "./dom.js";

const TOAST_TIME = 6000;
let toastTimer;

/** Opens a modal dialog in place of any other. */
export function openDialog(title, ...content) {
  closeDialog();
  const opener = document.activeElement;
  const close = button("×", closeDialog, { class: "close", "aria-label": "Close" });
  const dialog = h("dialog", { "aria-label": title }, h("div.sheet", h("h2", title), content, close));
  dialog.addEventListener("close", () => {
    dialog.remove();
    // The browser can only go back to the opener if the page behind hasn't been drawn again since.
    if (document.activeElement === document.body) backTo(opener)?.focus({ preventScroll: true });
  });
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

function backTo(opener) {
  return (opener !== document.body && twinOf(opener, document)) || home();
}

/** Where the keyboard goes on from in the open view. */
export function home() {
  const view = document.querySelector("main > section:not([hidden])");
  return view?.querySelector("[data-home]") ?? view;
}

export function closeDialog() {
  document.querySelector("dialog[open]")?.close();
}

/** A form that shows what `submit` throws, and keeps what was typed. */
export function form(content, label, submit, ...otherButtons) {
  const refusal = h("p.refusal", { role: "alert" });
  async function onsubmit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    fill(refusal);
    try {
      await submit();
    } catch (error) {
      fill(refusal, prose(error.message));
    }
    element.ariaBusy = null;
  }
  return h("form", { onsubmit }, content, refusal, h("p.buttons", h("button.primary", label), otherButtons));
}

export function toast(...content) {
  const element = fill(document.getElementById("toast"), content);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(element), TOAST_TIME);
}

export function toastError(error) {
  toast(prose(error.message));
}

/** For those who listen to the page. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}
