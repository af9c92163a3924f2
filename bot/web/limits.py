"""What one visitor may take of the web board. docs/web-board.md states these."""

MESSAGE_BYTES = 1024
MESSAGES_A_SECOND = 30
MESSAGES_AT_ONCE = 60
OFFERS_A_MINUTE = 20
"""Of one member: takebacks, endings, new games and saves, each of which asks Discord."""
ANALYSES_A_MINUTE = 40
"""Of one member: new positions in lines of their own, each of which costs some searches."""
MOVES_IN_A_LINE = 60
DRAFTS_A_MINUTE = 300
"""Of one member: changes in the editor, each of which is judged."""

SOCKETS = 5000
SOCKETS_FOR_A_MEMBER = 60
SOCKETS_FOR_A_LINK = 5
SOCKETS_WITHOUT_A_KEY = 500
SECONDS_WITHOUT_A_KEY = 5

SECONDS_IN_VIEW = 25
"""After a page's last message. A visible page sends one every ten seconds."""
SECONDS_BETWEEN_HEARTBEATS = 60
SECONDS_TO_CLOSE = 1
MEMBERS_CHECKED_A_SECOND = 10
