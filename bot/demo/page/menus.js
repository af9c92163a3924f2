// After an edit a menu shows what the bot has chosen in it, as in Discord. The simulator knows a
// menu only by its place in the message, and would keep the value of whichever stood there before.
{
  const menuTypes = [3, 5, 6, 7, 8]; // of words, users, roles, both of those, and channels
  const seen = new Map(); // each message's controls, as they last were

  const menusIn = (components = []) =>
    components.flatMap((part) => (menuTypes.includes(part.type) ? part : menusIn(part.components)));

  const chosenIn = (menu, snapshot) =>
    menu.options
      ? menu.options.filter((option) => option.default).map((option) => option.value)
      : (snapshot.candidates[menu.control_key]?.selected ?? []).map((entity) => String(entity.id));

  const observe = selections.observe;
  selections.observe = (snapshot, ...others) => {
    for (const message of Object.values(snapshot.messages ?? {})) {
      const controls = JSON.stringify([message.edited_timestamp, message.components]);
      if (seen.has(message.id) && seen.get(message.id) !== controls) {
        for (const menu of menusIn(message.components)) {
          selections.renderOptions().onReconcileDraft(menu.control_key, chosenIn(menu, snapshot));
        }
      }
      seen.set(message.id, controls);
    }
    observe(snapshot, ...others);
  };
}

// Opening a menu of channels or roles asks for a list that the page already has, and a pick is
// dropped while that request is under way. So only a search or another page of it is asked for.
{
  const queueQuery = actions.queueQuery;
  actions.queueQuery = (key, kind, body, ...others) => {
    const shown = kind === "browse_candidates" && state.snapshot?.candidates?.[body.control_key];
    if (shown && !shown.query && !body.query && !body.cursor) localRender(true);
    else queueQuery(key, kind, body, ...others);
  };
}

// A menu hears Escape only while it has the focus, which it loses for a moment at each redraw.
addEventListener("keydown", (event) => {
  if (event.key === "Escape") selections.cancelOpenDropdown();
});
