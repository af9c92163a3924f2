// The two things to do with a draft: play it against the computer, and save it.

import { byId, html, set } from "./dom.js";
import { Fields } from "./editor-fields.js";
import { addressOf } from "./signin.js";

/** @import { EditorSetup, Options, Reply } from "./editor-types.js" */
/** @import { Words } from "./types.js" */
/** @typedef {(type: string, details: object) => Promise<Reply | null>} Ask Null if offline. */

/** Far more than a name may have, so that the server says so, and still within a message. */
const LONGEST_TYPED = 64;

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/**
 * @param {EditorSetup} setup
 * @param {string} running What to say of the last game, if it is still going.
 * @param {Ask} ask
 */
export function askToPlay({ words, match }, running, ask) {
  /** @type {Options} */
  const chosen = {
    ...Object.fromEntries(match.map((field) => [field.key, field.default])),
    ...JSON.parse(sessionStorage.getItem("opponent") ?? "{}"),
  };
  const menus = html("div", { class: "menus" });
  new Fields(menus, match, (key, value) => {
    sessionStorage.setItem("opponent", JSON.stringify(Object.assign(chosen, { [key]: value })));
  }).show(chosen);
  const content = [menus, html("p", { class: "note" }, words.tryNote)];
  if (running) {
    const back = html("a", { href: addressOf("./") }, words.latest);
    content.push(html("p", { id: "running" }, running, " ", back));
  }
  showForm(words.try, content, words.start, words, async () => {
    const reply = await ask("try", chosen);
    if (!reply || reply.refused) return reply?.refused ?? words.unsent;
    dialog.close();
    location.assign(addressOf("./"));
  });
}

/**
 * @param {EditorSetup} setup
 * @param {Ask} ask
 */
export function askToSave({ words }, ask) {
  const name = html("input", {
    value: sessionStorage.getItem("name"),
    maxlength: LONGEST_TYPED,
    autocomplete: "off",
    enterkeyhint: "done",
    "aria-describedby": "objection",
  });
  name.oninput = () => {
    sessionStorage.setItem("name", name.value);
    set(name, { "aria-invalid": false });
    byId("objection").textContent = "";
  };
  const field = html("label", { class: "field" }, html("span", {}, words.name), name);
  const note = html("p", { class: "note" }, words.saveNote);
  showForm(words.saveHeading, [note, field], words.save, words, async () => {
    const reply = await ask("save", { name: name.value });
    if (reply?.steps) return showSaved(reply, words);
    set(name, { "aria-invalid": Boolean(reply) && "true" }).focus();
    return reply?.refused ?? words.unsent;
  });
}

/**
 * @param {Reply} saved
 * @param {Words} words
 */
function showSaved({ text = "", steps = [] }, words) {
  const items = steps.map(([purpose, command], place) => {
    const code = html("code", { id: `step-${place}` }, command);
    const copy = html("button", { type: "button", "aria-describedby": code.id }, words.copy);
    copy.onclick = async () => {
      getSelection()?.selectAllChildren(code);
      await navigator.clipboard.writeText(command);
      copy.textContent = words.copied;
    };
    // A page that is not served over https has no clipboard.
    return html("li", {}, html("span", {}, purpose), code, ...(isSecureContext ? [copy] : []));
  });
  const close = html("form", { method: "dialog" }, html("button", {}, words.close));
  show(text, html("ul", { id: "steps" }, ...items), close);
  set(byId("question"), { tabindex: -1 }).focus();
}

/**
 * @param {string} heading
 * @param {Element[]} content
 * @param {string} label Of the button that submits it.
 * @param {Words} words
 * @param {() => Promise<string | void>} submit Gives the objection, if there is one.
 */
function showForm(heading, content, label, words, submit) {
  const objection = html("p", { id: "objection", role: "alert" });
  const cancel = html("button", { type: "button" }, words.cancel);
  cancel.onclick = () => dialog.close();
  const buttons = html("div", {}, cancel, html("button", { "data-tone": "main" }, label));
  const form = html("form", { class: "questions" }, ...content, objection, buttons);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    objection.textContent = "";
    objection.textContent = (await submit()) ?? "";
    form.ariaBusy = null;
  };
  show(heading, form);
}

/**
 * @param {string} heading
 * @param {Element[]} content
 */
function show(heading, ...content) {
  dialog.replaceChildren(html("h2", { id: "question" }, heading), ...content);
  if (!dialog.open) dialog.showModal();
}
