// Strings become text nodes here, so the user's text is never read as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child));
  return node;
}

export const unseen = (text) => element("span", { className: "unseen" }, text);

export const number = (value, decimals = 0) =>
  value === null ? "–" : value.toLocaleString("sv", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

export const percent = (ratio) => `${number(100 * ratio)} %`;
