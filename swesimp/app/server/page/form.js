// The form: the text or file, and the settings.

import { byId, element, percent } from "./dom.js";

export const CONTROLS = {
  length: { label: "Textens längd", min: 0.5, max: 1.1, value: 0.8 },
  word_difficulty: { label: "Ordens svårighet", min: 0.6, max: 1, value: 0.85 },
  sentence_length: { label: "Meningarnas längd", min: 0.3, max: 1, value: 0.6 },
  rewriting: { label: "Andel som skrivs om", min: 0, max: 0.6, value: 0.2 },
};
const form = byId("input");
const fields = () => form.querySelectorAll("textarea, select, input:not([type=file])");
const isBox = (field) => ["checkbox", "radio"].includes(field.type);
const keyOf = (field) => field.id || field.value;

for (const [name, { label, min, max, value }] of Object.entries(CONTROLS)) {
  const box = element("input", { type: "checkbox", id: `use-${name}` });
  const shown = element("span", { id: `shown-${name}`, ariaHidden: "true" });
  const slider = element("input", { type: "range", id: name, min, max, step: 0.05, value, ariaLabel: label });
  slider.oninput = () => (box.checked = true);
  byId("controls").append(
    element("div", {}, element("label", { className: "check" }, box, `Styr ${label.toLowerCase()}`, shown), slider),
  );
}

function showSliders() {
  for (const name of Object.keys(CONTROLS)) {
    byId(`shown-${name}`).textContent = byId(name).ariaValueText = percent(byId(name).valueAsNumber);
  }
}
form.addEventListener("input", showSliders);
showSliders();

export const formValues = () =>
  Object.fromEntries([...fields()].map((field) => [keyOf(field), isBox(field) ? field.checked : field.value]));

export function fillForm(values) {
  for (const field of [...fields()].filter((each) => keyOf(each) in values)) {
    field[isBox(field) ? "checked" : "value"] = values[keyOf(field)];
  }
  showSliders();
}

export function showFile(file) {
  byId("pasted").hidden = Boolean(file);
  byId("chosen").hidden = !file;
  byId("file-name").textContent = file?.name ?? "";
}

export const terms = () => byId("terms").value.split("\n").map((term) => term.trim()).filter(Boolean);

export const options = () => ({
  level: form.querySelector("[name=level]:checked").value,
  controls: Object.fromEntries(
    Object.keys(CONTROLS)
      .filter((name) => byId(`use-${name}`).checked)
      .map((name) => [name, byId(name).valueAsNumber]),
  ),
  protect: terms(),
});
