"""A message in the simulator, as a member would see it."""

import re

from cogs.screens.controls import Action, Control, picked_value


class Message:
    """Follows edits; `snapshot` does not."""

    def __init__(self, env, stored):
        self.env = env
        self.stored = stored
        self.id = stored.id

    def __repr__(self):
        return f"<Message {self.text!r} {self.labels}>"

    def __contains__(self, words):
        return words in self.text

    @property
    def text(self):
        return "\n".join(filter(None, (self.stored.content, self.prompt)))

    @property
    def prompt(self):
        """The words between its picture and its controls."""
        return "\n".join(filter(None, (embed.get("description") for embed in self.stored.embeds)))

    @property
    def code(self):
        """An invitation's."""
        return re.search(r"code:(\w+)", self.text)[1]

    @property
    def is_private(self):
        return self.stored.is_ephemeral

    @property
    def exists(self):
        return self.id in self.env.backend.messages.get(self.stored.channel_id, {})

    @property
    def controls(self):
        return [item for row in self.stored.components for item in row["components"]]

    @property
    def labels(self):
        return [item["label"] for item in self.controls if "label" in item]

    @property
    def greyed_out(self):
        return [item["label"] for item in self.controls if item.get("disabled")]

    @property
    def menus(self):
        return [item for item in self.controls if "options" in item]

    @property
    def options(self):
        return [option for menu in self.menus for option in menu["options"]]

    def values(self, action):
        """What its menus for one action offer."""
        menus = (m for m in self.menus if Control.parse(m["custom_id"]).action == action)
        return [picked_value(option["value"]) for menu in menus for option in menu["options"]]

    @property
    def offers_moves(self):
        return bool(self.buttons(Action.TAP) or self.buttons(Action.NARROW))

    def buttons(self, action):
        """Its buttons for one action, as {what each stands for: its label}."""
        parsed = (
            (Control.parse(c["custom_id"]), c["label"]) for c in self.controls if "label" in c
        )
        return {control.detail: label for control, label in parsed if control.action == action}

    @property
    def files(self):
        """The attached files' bytes, by name."""
        return {a["filename"]: self.env.backend.cdn.get(a["url"]) for a in self.stored.attachments}

    @property
    def picture(self):
        return next((data for name, data in self.files.items() if name.endswith(".png")), None)

    @property
    def alts(self):
        return [attachment.get("description") for attachment in self.stored.attachments]

    @property
    def pinged(self):
        return set(self.stored.mention_user_ids)
