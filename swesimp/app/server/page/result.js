// The result: its sentences, measures and notices.

import { post } from "./api.js";
import { byId, element, number, percent, unseen } from "./dom.js";
import { CONTROLS } from "./form.js";
import { sentenceContent } from "./sentence.js";

const NOTICES = {
  tracked_changes: "Filen har redan spårade ändringar. De är kvar, och texten i dem förenklas inte.",
};
const DECIMALS = { lix: 0, ovix: 0, nominal_ratio: 2 };
const list = byId("sentences");
byId("filter").onchange = (event) => (list.dataset.filter = event.target.value);

function controlNotice({ name, asked, achieved, is_near }) {
  const short = is_near ? "" : " Inget säkert förslag kommer närmare.";
  return `${CONTROLS[name].label}: du bad om ${percent(asked)} och fick ${percent(achieved)}.${short}`;
}

function showChange(id, before, after) {
  const arrow = element("span", { ariaHidden: "true" }, " → ");
  byId(id).replaceChildren(unseen("Före: "), before, arrow, unseen(", efter: "), element("strong", {}, after));
}

export class ResultView {
  #rows = new Map();
  #measuring;
  #before;

  // `onDecision(message)` is called after each decision.
  constructor(review, onDecision) {
    this.review = review;
    this.onDecision = onDecision;
    list.replaceChildren();
    for (const id of [...Object.keys(DECIMALS), "hard"]) byId(id).textContent = "…";
    byId("result").hidden = false;
    byId("track-label").hidden = !/\.docx$/i.test(review.run.file.name);
    review.run.sentences.forEach((sentence) => this.add(sentence));
    this.showState();
  }

  add(sentence) {
    this.#rows.set(sentence, list.appendChild(element("li", { className: "sentence" })));
    this.draw(sentence);
  }

  draw(sentence) {
    const row = this.#rows.get(sentence);
    const focused = row.contains(document.activeElement) && document.activeElement.name;
    const decide = (change, decision, message) => {
      this.review.decide(sentence, change, decision);
      this.draw(sentence);
      this.onDecision(message);
    };
    row.replaceChildren(...sentenceContent(this.review, sentence, decide));
    row.classList.toggle("changed", sentence.changes.length > 0);
    row.classList.toggle("differs", this.review.edits(sentence).length > 0);
    if (focused) (row.querySelector(`[name=${focused}]`) ?? row.querySelector("[name=rewrite]")).focus();
  }

  showState() {
    const { notices, controls } = this.review.run;
    const texts = [...notices.map((notice) => NOTICES[notice]), ...(controls ?? []).map(controlNotice)];
    byId("notices").replaceChildren(...texts.map((text) => element("li", {}, text)));
    byId("undo").ariaDisabled = String(this.review.choices.history.length === 0);
    byId("copy").ariaDisabled = byId("download").ariaDisabled = String(!controls);
  }

  async measure() {
    const { signal } = this.stop();
    const { sentences } = this.review.run;
    const measured = async (texts) => (await post("measure", { sentences: texts }, signal)).json();
    this.#before ??= await measured(sentences.map((sentence) => sentence.source));
    const after = await measured(sentences.map((sentence) => this.review.output(sentence)));
    for (const [name, decimals] of Object.entries(DECIMALS)) {
      showChange(name, ...[this.#before, after].map(({ analysis }) => number(analysis[name], decimals)));
    }
    showChange("hard", number(this.#before.hard.length), number(after.hard.length));
    const hard = new Set(after.hard);
    sentences.forEach((sentence, n) => this.#rows.get(sentence).classList.toggle("hard", hard.has(n)));
  }

  // Gives up any measuring that is under way.
  stop() {
    this.#measuring?.abort();
    return (this.#measuring = new AbortController());
  }
}
