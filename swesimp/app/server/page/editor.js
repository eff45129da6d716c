// The dialog in which the editor picks another word, or types their own text.

import { byId, element } from "./dom.js";

const dialog = byId("editor");
const field = byId("editor-text");

field.onkeydown = (event) => {
  if (event.key === "Enter") {
    event.preventDefault();
    byId("editor-save").click();
  }
};

// Resolves to {option: number}, to {own: text}, or to nothing if the editor cancels.
export function ask(heading, source, options, text) {
  byId("editor-heading").textContent = heading;
  byId("editor-source").textContent = source;
  byId("editor-options").replaceChildren(
    ...options.map((option, value) => element("button", { value }, option)),
  );
  field.value = text;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      const answer = dialog.returnValue;
      const own = field.value.trim().toWellFormed();
      resolve(answer === "own" ? { own } : answer ? { option: Number(answer) } : undefined);
    };
  });
}
