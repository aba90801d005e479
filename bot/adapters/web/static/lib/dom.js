// Elements are only ever built from nodes and strings, so text stays text.

const SVG = "http://www.w3.org/2000/svg";
let lastId = 0;

export const newId = () => `id-${++lastId}`;

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name === "class") node.classList.add(...value.split(" ").filter(Boolean));
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

/** `h("p.note", {id}, "text")`. The attributes may be left out; empty children are skipped. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  return build(
    build(document.createElement(tag), { class: classes.join(" ") || null }, []),
    attributes,
    rest,
  );
}

export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS(SVG, tag), attributes, children);

export const fill = (node, ...children) => node.replaceChildren(...present(children));

const isWebAddress = (url) => /^https?:\/\//i.test(url ?? "");

export const outsideLink = (url, ...children) =>
  isWebAddress(url) && h("a.outside", { href: url, target: "_blank", rel: "noopener noreferrer" }, children);
