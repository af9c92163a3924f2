"""Whatever could be typed to a release can be typed today, in both its languages."""

BOT_DM = 1  # among a command's contexts
SERVERS_ONLY = {"tournament"}  # the groups that no release offered by DM


def synced(server):
    """Each command with its group, by its full name, as Discord was told of it."""
    [sync] = server.requests("PUT", "/commands")
    return {
        f"{group['name']} {command['name']}": (group, command)
        for group in sync.json
        for command in group.get("options", ())
    }


def check_option(today, released):
    assert today["type"] == released["type"]
    assert today["required"] <= released["required"]
    assert today.get("autocomplete", False) >= released.get("autocomplete", False)
    assert today["name_localizations"].keys() >= released["names"].keys()
    assert today["description_localizations"]["ja"]
    for bound in ("min_value", "min_length"):
        assert bound not in today or today[bound] <= released[bound]
    for bound in ("max_value", "max_length"):
        assert bound not in today or today[bound] >= released[bound]
    choices = {choice["value"]: choice for choice in today.get("choices", ())}
    assert bool(choices) == ("choices" in released)
    for value in released.get("choices", ()):
        assert choices[value]["name_localizations"]["ja"]


async def test_the_released_commands_are_synced_with_their_options(release, server, subtests):
    commands = synced(server)
    for name, released in release.commands.items():
        with subtests.test(name):
            group, command = commands[name]
            assert group["default_member_permissions"] is None
            if group["name"] not in SERVERS_ONLY:
                assert group["dm_permission"] and BOT_DM in (group["contexts"] or [BOT_DM])
            assert group["description_localizations"]["ja"]
            assert command["description_localizations"]["ja"]

            options = {option["name"]: option for option in command.get("options", ())}
            for option in released:
                check_option(options.pop(option["name"]), option)
            assert not [added for added in options.values() if added["required"]]
