// Menus and check boxes for the fields that the server describes.

import { html, set } from "./dom.js";

/** @import { Field, Options, Value } from "./editor-types.js" */
/** @typedef {{element: HTMLElement, show: (value: Value) => void}} Control */
/** @typedef {(field: Field, chosen: (value: Value) => void) => Control} Maker */

/** @type {Record<Field["kind"], Maker>} */
const MAKERS = {
  menu({ key, label, choices = [] }, chosen) {
    const options = choices.map(([value, name]) => html("option", { value: String(value) }, name));
    const menu = html("select", { name: key }, ...options);
    menu.onchange = () => chosen(choices[menu.selectedIndex][0]);
    return {
      element: html("label", { class: "field" }, html("span", {}, label), menu),
      show: (value) => Object.assign(menu, { value }),
    };
  },

  switch({ key, label }, chosen) {
    const box = html("input", { type: "checkbox", name: key });
    box.onchange = () => chosen(box.checked);
    return {
      element: html("label", { class: "choice" }, box, label),
      show: (checked) => Object.assign(box, { checked }),
    };
  },

  several({ key, label, choices = [], default: none = "" }, chosen) {
    const boxes = choices.map(([value]) => html("input", { type: "checkbox", name: key, value }));
    // Commands and refusals call a choice by its value.
    const labels = choices.map(([value, name], place) => {
      const names = html("span", {}, name, " ", html("code", {}, String(value)));
      return html("label", { class: "choice" }, boxes[place], names);
    });
    const element = html("fieldset", {}, html("legend", {}, label), ...labels);
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    element.onchange = () => chosen(ticked().join("+") || none);
    return {
      element,
      show(value) {
        for (const box of boxes) box.checked = String(value).split("+").includes(box.value);
      },
    };
  },
};

export class Fields {
  /** @type {Map<string, Control>} */
  #controls;

  /**
   * @param {HTMLElement} host
   * @param {Field[]} fields
   * @param {(key: string, value: Value) => void} choose
   */
  constructor(host, fields, choose) {
    this.#controls = new Map(
      fields.map((field) => {
        const control = MAKERS[field.kind](field, (value) => choose(field.key, value));
        set(control.element, { "data-field": field.key });
        return [field.key, control];
      }),
    );
    host.replaceChildren(...[...this.#controls.values()].map(({ element }) => element));
  }

  /**
   * @param {Options} values
   * @param {string | null} [atFault] A field's key.
   */
  show(values, atFault) {
    for (const [key, { element, show }] of this.#controls) {
      show(values[key]);
      const isAtFault = key === atFault;
      for (const input of element.querySelectorAll("select, input")) {
        const marked = isAtFault && !input.matches("input:not(:checked)");
        set(input, { "aria-invalid": marked && "true", "aria-describedby": marked && "verdict" });
      }
    }
  }
}
