// A run's text reaches the page through text nodes alone, never as markup.
const byId = (id) => document.getElementById(id);
const styled = (className, node) => Object.assign(node, { className });
const note = (text) => styled("note", element("p", text));

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children.flat(Infinity).filter((child) => child));
  return node;
}

{% include "address.js" %}
{% include "grid.js" %}
{% include "attempt.js" %}
arrive();
