BEGIN TRANSACTION;
CREATE TABLE announcements (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    version       INTEGER NOT NULL,
    kind          TEXT    NOT NULL,
    subject       INTEGER NOT NULL,
    detail        TEXT    NOT NULL,
    by_id         INTEGER,          -- the organiser who did it; NULL once forgotten
    by_name       TEXT    NOT NULL,
    UNIQUE (tournament_id, version, kind, subject)
);
CREATE TABLE blocks (
    token      TEXT    NOT NULL, -- random; what a control calls it by
    user_id    INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    name       TEXT    NOT NULL, -- the blocked member's
    UNIQUE (user_id, blocked_id)
);
INSERT INTO "blocks" VALUES('78991cab070349be',1456074443980800012,1456074443980800014,'fay');
CREATE TABLE daily_puzzles (
    guild_id   INTEGER NOT NULL,
    number     INTEGER NOT NULL, -- from 1 in each server, so that a day with none breaks no streak
    day        TEXT    NOT NULL, -- in UTC
    puzzle     TEXT    NOT NULL,
    opened_at  REAL    NOT NULL,
    is_open    INTEGER NOT NULL, -- to first tries
    post       TEXT    NOT NULL, -- due, up, answered or lost
    channel_id INTEGER NOT NULL,
    sent_at    REAL,             -- written before each attempt to post
    message_id INTEGER,
    PRIMARY KEY (guild_id, number),
    UNIQUE (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_puzzles" VALUES(1456074443980800005,1,'2026-01-01','fbc058',1767243600.0,1,'up',1456074443980800033,NULL,1456149941452800000);
CREATE TABLE departures (
    guild_id   INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    checked_at REAL    NOT NULL, -- like every time in this file, on the wall clock
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    user_id       INTEGER,          -- NULL once forgotten
    name          TEXT    NOT NULL,
    username      TEXT    NOT NULL,
    seed          INTEGER,          -- from 1; NULL for whoever was not there at the start or later
    exit          TEXT,             -- why they are out, if they are
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(16,1,1456074443980800009,'ann','ann',1,NULL);
INSERT INTO "entrants" VALUES(16,2,1456074443980800010,'bo','bo',2,NULL);
INSERT INTO "entrants" VALUES(16,3,1456074443980800011,'cy','cy',3,NULL);
INSERT INTO "entrants" VALUES(17,1,1456074443980800009,'ann','ann',1,NULL);
INSERT INTO "entrants" VALUES(17,2,1456074443980800010,'bo','bo',2,NULL);
INSERT INTO "entrants" VALUES(17,3,1456074443980800011,'cy','cy',3,NULL);
INSERT INTO "entrants" VALUES(17,4,1456074443980800012,'di','di',4,NULL);
INSERT INTO "entrants" VALUES(18,1,1456074443980800009,'ann','ann',1,NULL);
INSERT INTO "entrants" VALUES(18,2,1456074443980800010,'bo','bo',2,NULL);
INSERT INTO "entrants" VALUES(18,3,1456074443980800011,'cy','cy',3,NULL);
INSERT INTO "entrants" VALUES(18,4,1456074443980800012,'di','di',4,NULL);
INSERT INTO "entrants" VALUES(18,5,1456074443980800013,'ed','ed',5,NULL);
INSERT INTO "entrants" VALUES(18,6,1456074443980800014,'fay','fay',6,NULL);
INSERT INTO "entrants" VALUES(18,7,1456074443980800015,'guest0','guest0',7,NULL);
INSERT INTO "entrants" VALUES(18,8,1456074443980800016,'guest1','guest1',8,NULL);
INSERT INTO "entrants" VALUES(18,9,1456074443980800017,'guest2','guest2',9,NULL);
INSERT INTO "entrants" VALUES(18,10,1456074443980800018,'guest3','guest3',10,NULL);
INSERT INTO "entrants" VALUES(18,11,1456074443980800019,'guest4','guest4',11,NULL);
INSERT INTO "entrants" VALUES(18,12,1456074443980800020,'guest5','guest5',12,NULL);
INSERT INTO "entrants" VALUES(18,13,1456074443980800021,'guest6','guest6',13,NULL);
INSERT INTO "entrants" VALUES(18,14,1456074443980800022,'guest7','guest7',14,NULL);
INSERT INTO "entrants" VALUES(18,15,1456074443980800023,'guest8','guest8',15,NULL);
INSERT INTO "entrants" VALUES(18,16,1456074443980800024,'guest9','guest9',16,NULL);
INSERT INTO "entrants" VALUES(18,17,1456074443980800025,'guest10','guest10',17,NULL);
INSERT INTO "entrants" VALUES(19,1,1456074443980800009,'ann','ann',NULL,NULL);
INSERT INTO "entrants" VALUES(19,2,1456074443980800010,'bo','bo',NULL,NULL);
CREATE TABLE erasures (
    last_game  INTEGER NOT NULL, -- when a server was last erased; no number is given out twice
    has_scraps INTEGER NOT NULL -- whether the file is yet to be rewritten
);
INSERT INTO "erasures" VALUES(0,0);
CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    kind       TEXT    NOT NULL,
    guild_id   INTEGER NOT NULL,
    locale     TEXT    NOT NULL,
    rematch_of INTEGER REFERENCES games,
    opened_at  REAL    NOT NULL,
    ended_at   REAL,
    status     TEXT    NOT NULL, -- lobby, person, computer (who is to move), finished, closed
    version    INTEGER NOT NULL,
    due        REAL,             -- this and the next two are in running time
    held_since REAL,
    wake_at    REAL,
    reminders  INTEGER NOT NULL,
    delivered  INTEGER NOT NULL DEFAULT 0 -- the version that all its messages have reached
, code TEXT, to_move INTEGER);
INSERT INTO "games" VALUES(1,'jinme',1456074443980800005,'en-US',NULL,1767243601.0,1767243601.0,'finished',21,NULL,NULL,NULL,0,21,NULL,NULL);
INSERT INTO "games" VALUES(2,'jinme',1456074443980800005,'en-US',NULL,1767243601.0,1767243601.0,'finished',9,NULL,NULL,NULL,0,9,NULL,NULL);
INSERT INTO "games" VALUES(3,'domino',1456074443980800005,'en-US',NULL,1767243601.0,1767243601.0,'finished',14,NULL,NULL,NULL,0,14,NULL,NULL);
INSERT INTO "games" VALUES(4,'jinme',1456074443980800005,'en-US',NULL,1767243601.0,1767243601.0,'finished',5,19801.0,NULL,19801.0,0,5,NULL,NULL);
INSERT INTO "games" VALUES(5,'jinme',1456074443980800005,'en-US',NULL,1767243661.0,1767243662.0,'finished',5,19862.0,NULL,19862.0,0,5,NULL,NULL);
INSERT INTO "games" VALUES(6,'domino',1456074443980800005,'en-US',NULL,1767243723.0,NULL,'person',10,19323.0,NULL,19203.0,1,10,NULL,2);
INSERT INTO "games" VALUES(7,'jinme',1456074443980800005,'en-US',NULL,1767244324.0,1767244324.0,'finished',5,20524.0,NULL,20524.0,0,5,NULL,NULL);
INSERT INTO "games" VALUES(8,'jinme',1456074443980800005,'en-US',NULL,1767244324.0,1767244324.0,'finished',5,20524.0,NULL,20524.0,0,5,NULL,NULL);
INSERT INTO "games" VALUES(9,'jinme',1456074443980800005,'en-US',NULL,1767244384.0,NULL,'person',6,19385.0,NULL,18805.0,2,6,NULL,1);
INSERT INTO "games" VALUES(10,'jinme',1456074443980800005,'en-US',NULL,1767244384.0,1767244385.0,'finished',5,20585.0,NULL,20585.0,0,5,NULL,NULL);
INSERT INTO "games" VALUES(11,'jinme',1456074443980800005,'en-US',NULL,1767244385.0,1767244385.0,'finished',5,20585.0,NULL,20585.0,0,5,NULL,NULL);
INSERT INTO "games" VALUES(12,'jinme',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'person',7,19385.0,NULL,18805.0,2,7,NULL,1);
INSERT INTO "games" VALUES(13,'jinme',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'person',8,19385.0,NULL,18805.0,2,8,NULL,1);
INSERT INTO "games" VALUES(14,'jinme',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'person',8,19385.0,NULL,18805.0,2,8,NULL,1);
INSERT INTO "games" VALUES(15,'jinme',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'person',8,19385.0,NULL,18805.0,2,8,NULL,2);
INSERT INTO "games" VALUES(16,'jinme',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'person',8,19385.0,NULL,18805.0,2,8,NULL,2);
INSERT INTO "games" VALUES(17,'jinme',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'person',8,19385.0,NULL,18805.0,2,8,NULL,1);
INSERT INTO "games" VALUES(18,'domino',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'person',11,19385.0,NULL,18805.0,2,11,NULL,1);
INSERT INTO "games" VALUES(19,'jinme',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'person',6,623585.0,NULL,450785.0,2,6,NULL,2);
INSERT INTO "games" VALUES(20,'jinme',0,'en-US',NULL,1767244385.0,NULL,'person',6,19385.0,NULL,18805.0,2,6,NULL,1);
INSERT INTO "games" VALUES(21,'jinme',0,'en-US',NULL,1767244385.0,NULL,'lobby',2,19685.0,NULL,19685.0,0,2,'MXB1VGDN5T',NULL);
INSERT INTO "games" VALUES(22,'domino',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'lobby',2,191585.0,NULL,191585.0,0,2,NULL,NULL);
INSERT INTO "games" VALUES(23,'domino',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'lobby',2,191585.0,NULL,191585.0,0,2,NULL,NULL);
INSERT INTO "games" VALUES(24,'domino',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'lobby',2,191585.0,NULL,191585.0,0,2,NULL,NULL);
INSERT INTO "games" VALUES(25,'domino',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'lobby',2,191585.0,NULL,191585.0,0,2,NULL,NULL);
INSERT INTO "games" VALUES(26,'domino',1456074443980800005,'en-US',NULL,1767244385.0,NULL,'lobby',2,191585.0,NULL,191585.0,0,2,NULL,NULL);
CREATE TABLE log (
    game_id INTEGER NOT NULL REFERENCES games,
    version INTEGER NOT NULL,
    at      REAL    NOT NULL,
    kind    TEXT    NOT NULL,
    data    TEXT    NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;
INSERT INTO "log" VALUES(1,1,1767243601.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 2}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0], "token": "06788d"}');
INSERT INTO "log" VALUES(1,2,1767243601.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(1,3,1767243601.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(1,4,1767243601.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(1,5,1767243601.0,'move','{"move": "c1", "dm": false}');
INSERT INTO "log" VALUES(1,6,1767243601.0,'move','{"move": "e3", "dm": false}');
INSERT INTO "log" VALUES(1,7,1767243601.0,'move','{"move": "b2", "dm": false}');
INSERT INTO "log" VALUES(1,8,1767243601.0,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(1,9,1767243601.0,'move','{"move": "e2", "dm": false}');
INSERT INTO "log" VALUES(1,10,1767243601.0,'move','{"move": "c5", "dm": false}');
INSERT INTO "log" VALUES(1,11,1767243601.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(1,12,1767243601.0,'move','{"move": "d4", "dm": false}');
INSERT INTO "log" VALUES(1,13,1767243601.0,'move','{"move": "a2", "dm": false}');
INSERT INTO "log" VALUES(1,14,1767243601.0,'move','{"move": "c2", "dm": false}');
INSERT INTO "log" VALUES(1,15,1767243601.0,'move','{"move": "a3", "dm": false}');
INSERT INTO "log" VALUES(1,16,1767243601.0,'move','{"move": "d1", "dm": false}');
INSERT INTO "log" VALUES(1,17,1767243601.0,'move','{"move": "b3", "dm": false}');
INSERT INTO "log" VALUES(1,18,1767243601.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(1,19,1767243601.0,'move','{"move": "b4", "dm": false}');
INSERT INTO "log" VALUES(1,20,1767243601.0,'move','{"move": "e1", "dm": false}');
INSERT INTO "log" VALUES(1,21,1767243601.0,'move','{"move": "c4", "dm": false}');
INSERT INTO "log" VALUES(2,1,1767243601.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0], "token": "b39429"}');
INSERT INTO "log" VALUES(2,2,1767243601.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(2,3,1767243601.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(2,4,1767243601.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(2,5,1767243601.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(2,6,1767243601.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(2,7,1767243601.0,'offer','{"ending": "draw", "who": 1}');
INSERT INTO "log" VALUES(2,8,1767243601.0,'offer','{"ending": "draw", "who": 2}');
INSERT INTO "log" VALUES(2,9,1767243601.0,'incident','{"what": "draw", "who": 2}');
INSERT INTO "log" VALUES(3,1,1767243601.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": [], "token": "82992b"}');
INSERT INTO "log" VALUES(3,2,1767243601.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(3,3,1767243601.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(3,4,1767243601.0,'join','{"who": 3}');
INSERT INTO "log" VALUES(3,5,1767243601.0,'start','{"seats": [2, 1, 3]}');
INSERT INTO "log" VALUES(3,6,1767243601.0,'deal','{"deal": {"hands": [["K04", "K03", "K05", "R15", "R66", "R05", "B03", "B05", "B04", "Y34", "Y05", "Y22"], ["K34", "K23", "K46", "R02", "R11", "R06", "B13", "B06", "B44", "Y12", "Y33", "Y11"], ["K56", "K66", "K15", "R56", "R33", "R03", "B34", "B45", "B25", "Y03", "Y00", "Y26"]], "piles": {"K": ["K14", "K16", "K02", "K24", "K12", "K25", "K35", "K06", "K11", "K44", "K00", "K55", "K45", "K22", "K01", "K33", "K36", "K13", "K26"], "R": ["R46", "R14", "R45", "R24", "R04", "R13", "R34", "R35", "R55", "R01", "R25", "R22", "R36", "R23", "R12", "R16", "R26", "R44", "R00"], "B": ["B26", "B01", "B35", "B00", "B55", "B66", "B36", "B11", "B24", "B12", "B46", "B23", "B02", "B15", "B33", "B22", "B56", "B14", "B16"], "Y": ["Y45", "Y35", "Y23", "Y24", "Y16", "Y02", "Y46", "Y13", "Y01", "Y06", "Y44", "Y04", "Y14", "Y25", "Y36", "Y15", "Y66", "Y55", "Y56"]}}}');
INSERT INTO "log" VALUES(3,7,1767243601.0,'offer','{"ending": "call-off", "who": 1}');
INSERT INTO "log" VALUES(3,8,1767243601.0,'move','{"move": "R66", "dm": true, "click": "1456149945647104080/7/R66"}');
INSERT INTO "log" VALUES(3,9,1767243601.0,'move','{"move": "R6:K64+B44", "dm": true, "click": "1456149945647104077/8/R6:K64+B44"}');
INSERT INTO "log" VALUES(3,10,1767243601.0,'move','{"move": "R6:K65+B54", "dm": true, "click": "1456149945647104083/9/R6:K65+B54"}');
INSERT INTO "log" VALUES(3,11,1767243601.0,'move','{"move": "B4:K40+K05", "dm": true, "click": "1456149945647104080/10/B4:K40+K05"}');
INSERT INTO "log" VALUES(3,12,1767243601.0,'offer','{"ending": "call-off", "who": 2}');
INSERT INTO "log" VALUES(3,13,1767243601.0,'offer','{"ending": "call-off", "who": 3}');
INSERT INTO "log" VALUES(3,14,1767243601.0,'incident','{"what": "call-off", "who": 3}');
INSERT INTO "log" VALUES(4,1,1767243601.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 2], "token": "c1fdf2", "event": "16", "event_title": "Winter Cup"}');
INSERT INTO "log" VALUES(4,2,1767243601.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(4,3,1767243601.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(4,4,1767243601.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(4,5,1767243601.0,'incident','{"what": "resign", "seat": 0}');
INSERT INTO "log" VALUES(5,1,1767243661.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 2], "token": "fe0830", "event": "16", "event_title": "Winter Cup"}');
INSERT INTO "log" VALUES(5,2,1767243661.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(5,3,1767243661.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(5,4,1767243661.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(5,5,1767243662.0,'incident','{"what": "stop"}');
INSERT INTO "log" VALUES(6,1,1767243723.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": [], "token": "060c74"}');
INSERT INTO "log" VALUES(6,2,1767243723.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(6,3,1767243723.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(6,4,1767243723.0,'join','{"who": 3}');
INSERT INTO "log" VALUES(6,5,1767243723.0,'start','{"seats": [2, 3, 1]}');
INSERT INTO "log" VALUES(6,6,1767243723.0,'deal','{"deal": {"hands": [["K22", "K05", "K44", "R26", "R03", "R12", "B44", "B11", "B46", "Y46", "Y12", "Y00"], ["K56", "K11", "K14", "R02", "R11", "R34", "B26", "B25", "B45", "Y56", "Y36", "Y11"], ["K15", "K04", "K33", "R14", "R35", "R33", "B00", "B56", "B14", "Y02", "Y03", "Y55"]], "piles": {"K": ["K26", "K06", "K13", "K02", "K24", "K00", "K55", "K23", "K46", "K25", "K35", "K12", "K16", "K03", "K66", "K01", "K36", "K45", "K34"], "R": ["R24", "R66", "R16", "R00", "R05", "R46", "R56", "R23", "R55", "R13", "R04", "R22", "R15", "R06", "R45", "R01", "R25", "R44", "R36"], "B": ["B16", "B66", "B33", "B02", "B15", "B22", "B12", "B01", "B36", "B03", "B35", "B13", "B04", "B55", "B24", "B06", "B34", "B05", "B23"], "Y": ["Y45", "Y22", "Y23", "Y34", "Y04", "Y35", "Y13", "Y24", "Y01", "Y26", "Y66", "Y05", "Y44", "Y06", "Y25", "Y33", "Y16", "Y15", "Y14"]}}}');
INSERT INTO "log" VALUES(6,7,1767243723.0,'move','{"move": "K05", "dm": true, "click": "1456150457352192010/6/K05"}');
INSERT INTO "log" VALUES(6,8,1767243723.0,'move','{"move": "K0:R02+B26", "dm": true, "click": "1456150457352192012/7/K0:R02+B26"}');
INSERT INTO "log" VALUES(6,9,1767244323.0,'incident','{"what": "timeout", "seat": 2}');
INSERT INTO "log" VALUES(6,10,1767244323.0,'move','{"move": "K5:Y55+B56"}');
INSERT INTO "log" VALUES(7,1,1767244324.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 2], "token": "98a443", "event": "17", "event_title": "Spring Cup"}');
INSERT INTO "log" VALUES(7,2,1767244324.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(7,3,1767244324.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(7,4,1767244324.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(7,5,1767244324.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(8,1,1767244324.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 2], "token": "dc165e", "event": "17", "event_title": "Spring Cup"}');
INSERT INTO "log" VALUES(8,2,1767244324.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(8,3,1767244324.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(8,4,1767244324.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(8,5,1767244324.0,'incident','{"what": "stop"}');
INSERT INTO "log" VALUES(9,1,1767244384.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 2], "token": "6d5802", "event": "17", "event_title": "Spring Cup"}');
INSERT INTO "log" VALUES(9,2,1767244384.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(9,3,1767244384.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(9,4,1767244384.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(9,5,1767244385.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(9,6,1767244385.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(10,1,1767244384.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 2], "token": "6ba959", "event": "17", "event_title": "Spring Cup"}');
INSERT INTO "log" VALUES(10,2,1767244384.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(10,3,1767244384.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(10,4,1767244384.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(10,5,1767244385.0,'incident','{"what": "stop", "who": 3}');
INSERT INTO "log" VALUES(11,1,1767244385.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 2], "token": "d53977", "event": "18", "event_title": "Large Cup"}');
INSERT INTO "log" VALUES(11,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(11,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(11,4,1767244385.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(11,5,1767244385.0,'incident','{"what": "stop"}');
INSERT INTO "log" VALUES(12,1,1767244385.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0], "token": "b601ec"}');
INSERT INTO "log" VALUES(12,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(12,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(12,4,1767244385.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(12,5,1767244385.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(12,6,1767244385.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(12,7,1767244385.0,'ask-takeback','{"seat": 0}');
INSERT INTO "log" VALUES(13,1,1767244385.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0], "token": "41e142"}');
INSERT INTO "log" VALUES(13,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(13,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(13,4,1767244385.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(13,5,1767244385.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(13,6,1767244385.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(13,7,1767244385.0,'ask-takeback','{"seat": 0}');
INSERT INTO "log" VALUES(13,8,1767244385.0,'refuse-takeback','{}');
INSERT INTO "log" VALUES(14,1,1767244385.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0], "token": "62d160"}');
INSERT INTO "log" VALUES(14,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(14,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(14,4,1767244385.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(14,5,1767244385.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(14,6,1767244385.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(14,7,1767244385.0,'ask-takeback','{"seat": 0}');
INSERT INTO "log" VALUES(14,8,1767244385.0,'withdraw-takeback','{}');
INSERT INTO "log" VALUES(15,1,1767244385.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0], "token": "583a30"}');
INSERT INTO "log" VALUES(15,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(15,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(15,4,1767244385.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(15,5,1767244385.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(15,6,1767244385.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(15,7,1767244385.0,'offer','{"ending": "draw", "who": 1}');
INSERT INTO "log" VALUES(15,8,1767244385.0,'move','{"move": "e1", "dm": false}');
INSERT INTO "log" VALUES(16,1,1767244385.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0], "token": "7aaffe"}');
INSERT INTO "log" VALUES(16,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(16,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(16,4,1767244385.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(16,5,1767244385.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(16,6,1767244385.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(16,7,1767244385.0,'offer','{"ending": "draw", "who": 2}');
INSERT INTO "log" VALUES(16,8,1767244385.0,'move','{"move": "e1", "dm": false}');
INSERT INTO "log" VALUES(17,1,1767244385.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0], "token": "c3c474"}');
INSERT INTO "log" VALUES(17,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(17,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(17,4,1767244385.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(17,5,1767244385.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(17,6,1767244385.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(17,7,1767244385.0,'offer','{"ending": "draw", "who": 2}');
INSERT INTO "log" VALUES(17,8,1767244385.0,'refuse-offer','{"who": 1}');
INSERT INTO "log" VALUES(18,1,1767244385.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": [], "token": "faf80a"}');
INSERT INTO "log" VALUES(18,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(18,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(18,4,1767244385.0,'join','{"who": 3}');
INSERT INTO "log" VALUES(18,5,1767244385.0,'start','{"seats": [2, 1, 3]}');
INSERT INTO "log" VALUES(18,6,1767244385.0,'deal','{"deal": {"hands": [["K22", "K45", "K13", "R24", "R26", "R56", "B11", "B15", "B26", "Y23", "Y04", "Y45"], ["K05", "K55", "K00", "R06", "R05", "R13", "B01", "B05", "B34", "Y55", "Y15", "Y25"], ["K44", "K23", "K35", "R55", "R66", "R12", "B45", "B23", "B56", "Y26", "Y33", "Y16"]], "piles": {"K": ["K12", "K14", "K46", "K01", "K24", "K66", "K33", "K15", "K04", "K25", "K36", "K06", "K02", "K34", "K03", "K26", "K16", "K56", "K11"], "R": ["R00", "R02", "R16", "R25", "R23", "R45", "R11", "R03", "R36", "R04", "R33", "R46", "R35", "R22", "R15", "R44", "R14", "R34", "R01"], "B": ["B35", "B12", "B25", "B66", "B22", "B44", "B03", "B36", "B02", "B13", "B55", "B06", "B16", "B04", "B46", "B24", "B33", "B00", "B14"], "Y": ["Y00", "Y22", "Y44", "Y35", "Y13", "Y01", "Y66", "Y06", "Y24", "Y56", "Y02", "Y12", "Y11", "Y14", "Y46", "Y05", "Y03", "Y34", "Y36"]}}}');
INSERT INTO "log" VALUES(18,7,1767244385.0,'offer','{"ending": "call-off", "who": 1}');
INSERT INTO "log" VALUES(18,8,1767244385.0,'move','{"move": "R56", "dm": true, "click": "1456153233981440162/7/R56"}');
INSERT INTO "log" VALUES(18,9,1767244385.0,'move','{"move": "R5:K50+B05", "dm": true, "click": "1456153233981440160/8/R5:K50+B05"}');
INSERT INTO "log" VALUES(18,10,1767244385.0,'move','{"move": "B5:K53+Y33", "dm": true, "click": "1456153233981440164/9/B5:K53+Y33"}');
INSERT INTO "log" VALUES(18,11,1767244385.0,'move','{"move": "Y3:K31+B15", "dm": true, "click": "1456153233981440162/10/Y3:K31+B15"}');
INSERT INTO "log" VALUES(19,1,1767244385.0,'open','{"options": {"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "daily", "level": "medium", "invited": [2], "order": [1, 0], "token": "282e86"}');
INSERT INTO "log" VALUES(19,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(19,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(19,4,1767244385.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(19,5,1767244385.0,'move','{"move": "e5", "dm": false}');
INSERT INTO "log" VALUES(19,6,1767244385.0,'pause','{"who": 2, "cause": "vacation", "until": 1767676385.0}');
INSERT INTO "log" VALUES(20,1,1767244385.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [], "order": [1, 0], "token": "2de9d6"}');
INSERT INTO "log" VALUES(20,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(20,3,1767244385.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(20,4,1767244385.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(20,5,1767244385.0,'move','{"move": "c3", "dm": true}');
INSERT INTO "log" VALUES(20,6,1767244385.0,'move','{"move": "a1", "dm": true}');
INSERT INTO "log" VALUES(21,1,1767244385.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}, "pace": "normal", "level": "medium", "invited": [], "order": [1, 0], "token": "613cdd"}');
INSERT INTO "log" VALUES(21,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(22,1,1767244385.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "daily", "level": "medium", "invited": [], "order": [], "token": "14d3a4"}');
INSERT INTO "log" VALUES(22,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(23,1,1767244385.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "daily", "level": "medium", "invited": [], "order": [], "token": "76d2ee"}');
INSERT INTO "log" VALUES(23,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(24,1,1767244385.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "daily", "level": "medium", "invited": [], "order": [], "token": "825c87"}');
INSERT INTO "log" VALUES(24,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(25,1,1767244385.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "daily", "level": "medium", "invited": [], "order": [], "token": "0c1a65"}');
INSERT INTO "log" VALUES(25,2,1767244385.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(26,1,1767244385.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "daily", "level": "medium", "invited": [], "order": [], "token": "135a7d"}');
INSERT INTO "log" VALUES(26,2,1767244385.0,'join','{"who": 1}');
CREATE TABLE notices (
    game_id    INTEGER NOT NULL REFERENCES games,
    version    INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    subject    INTEGER NOT NULL,
    slot       INTEGER NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    PRIMARY KEY (game_id, version, kind, subject)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES(6,9,'away',1,0,1456150457352192000,1456152973934592001);
INSERT INTO "notices" VALUES(12,7,'takeback',2,0,1456153233981440058,1456153233981440070);
INSERT INTO "notices" VALUES(15,7,'offer',2,0,1456153233981440101,1456153233981440115);
INSERT INTO "notices" VALUES(18,7,'offer',2,0,1456153233981440152,1456153233981440168);
INSERT INTO "notices" VALUES(18,7,'offer',3,0,1456153233981440152,1456153233981440169);
CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    round         INTEGER NOT NULL,
    board         INTEGER NOT NULL,
    first         INTEGER NOT NULL, -- this and the next are numbers in `entrants`
    second        INTEGER,          -- NULL for a bye
    match_id      INTEGER REFERENCES games ON DELETE SET NULL,
    result        TEXT,
    basis         TEXT,             -- how the result came about
    trouble       TEXT,             -- why the organiser has been asked for it
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
INSERT INTO "pairings" VALUES(16,0,1,0,1,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(16,1,1,1,3,2,4,'second','played',NULL);
INSERT INTO "pairings" VALUES(16,2,2,0,2,1,5,'second','ruling',NULL);
INSERT INTO "pairings" VALUES(17,0,1,0,1,3,7,'first','played',NULL);
INSERT INTO "pairings" VALUES(17,1,1,1,4,2,8,'draw','ruling',NULL);
INSERT INTO "pairings" VALUES(17,2,2,0,2,1,9,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES(17,3,2,1,3,4,10,NULL,NULL,'stopped');
INSERT INTO "pairings" VALUES(18,0,1,0,1,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,1,1,1,17,16,11,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES(18,2,1,2,8,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,3,1,3,9,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,4,1,4,4,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,5,1,5,13,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,6,1,6,5,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,7,1,7,12,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,8,1,8,2,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,9,1,9,15,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,10,1,10,7,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,11,1,11,10,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,12,1,12,3,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,13,1,13,14,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,14,1,14,6,NULL,NULL,'first','bye',NULL);
INSERT INTO "pairings" VALUES(18,15,1,15,11,NULL,NULL,'first','bye',NULL);
CREATE TABLE participants (
    game_id  INTEGER NOT NULL REFERENCES games,
    number   INTEGER NOT NULL,
    user_id  INTEGER,       -- NULL for a computer, and once forgotten
    name     TEXT NOT NULL,
    username TEXT NOT NULL,
    role     TEXT,          -- playing or invited, while the game is open to them
    seat     INTEGER,
    place    INTEGER,       -- 0 for first
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "participants" VALUES(1,1,1456074443980800009,'ann','ann',NULL,0,0);
INSERT INTO "participants" VALUES(1,2,1456074443980800010,'bo','bo',NULL,1,1);
INSERT INTO "participants" VALUES(2,1,1456074443980800009,'ann','ann',NULL,0,0);
INSERT INTO "participants" VALUES(2,2,1456074443980800010,'bo','bo',NULL,1,0);
INSERT INTO "participants" VALUES(3,1,1456074443980800009,'ann','ann',NULL,1,NULL);
INSERT INTO "participants" VALUES(3,2,1456074443980800010,'bo','bo',NULL,0,NULL);
INSERT INTO "participants" VALUES(3,3,1456074443980800011,'cy','cy',NULL,2,NULL);
INSERT INTO "participants" VALUES(4,1,1456074443980800011,'cy','cy',NULL,0,1);
INSERT INTO "participants" VALUES(4,2,1456074443980800010,'bo','bo',NULL,1,0);
INSERT INTO "participants" VALUES(5,1,1456074443980800010,'bo','bo',NULL,0,NULL);
INSERT INTO "participants" VALUES(5,2,1456074443980800009,'ann','ann',NULL,1,NULL);
INSERT INTO "participants" VALUES(6,1,1456074443980800009,'ann','ann','playing',2,NULL);
INSERT INTO "participants" VALUES(6,2,1456074443980800010,'bo','bo','playing',0,NULL);
INSERT INTO "participants" VALUES(6,3,1456074443980800011,'cy','cy','playing',1,NULL);
INSERT INTO "participants" VALUES(7,1,1456074443980800009,'ann','ann',NULL,0,0);
INSERT INTO "participants" VALUES(7,2,1456074443980800011,'cy','cy',NULL,1,1);
INSERT INTO "participants" VALUES(8,1,1456074443980800012,'di','di',NULL,0,NULL);
INSERT INTO "participants" VALUES(8,2,1456074443980800010,'bo','bo',NULL,1,NULL);
INSERT INTO "participants" VALUES(9,1,1456074443980800010,'bo','bo','playing',0,NULL);
INSERT INTO "participants" VALUES(9,2,1456074443980800009,'ann','ann','playing',1,NULL);
INSERT INTO "participants" VALUES(10,1,1456074443980800011,'cy','cy',NULL,0,NULL);
INSERT INTO "participants" VALUES(10,2,1456074443980800012,'di','di',NULL,1,NULL);
INSERT INTO "participants" VALUES(10,3,1456074443980800013,'ed','ed',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(11,1,1456074443980800025,'guest10','guest10',NULL,0,NULL);
INSERT INTO "participants" VALUES(11,2,1456074443980800024,'guest9','guest9',NULL,1,NULL);
INSERT INTO "participants" VALUES(12,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(12,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(13,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(13,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(14,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(14,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(15,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(15,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(16,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(16,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(17,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(17,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(18,1,1456074443980800009,'ann','ann','playing',1,NULL);
INSERT INTO "participants" VALUES(18,2,1456074443980800010,'bo','bo','playing',0,NULL);
INSERT INTO "participants" VALUES(18,3,1456074443980800011,'cy','cy','playing',2,NULL);
INSERT INTO "participants" VALUES(19,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(19,2,1456074443980800014,'fay','fay','playing',1,NULL);
INSERT INTO "participants" VALUES(20,1,1456074443980800011,'cy','','playing',0,NULL);
INSERT INTO "participants" VALUES(20,2,1456074443980800012,'di','','playing',1,NULL);
INSERT INTO "participants" VALUES(21,1,1456074443980800014,'fay','','playing',NULL,NULL);
INSERT INTO "participants" VALUES(22,1,1456074443980800019,'guest4','guest4','playing',NULL,NULL);
INSERT INTO "participants" VALUES(23,1,1456074443980800020,'guest5','guest5','playing',NULL,NULL);
INSERT INTO "participants" VALUES(24,1,1456074443980800021,'guest6','guest6','playing',NULL,NULL);
INSERT INTO "participants" VALUES(25,1,1456074443980800022,'guest7','guest7','playing',NULL,NULL);
INSERT INTO "participants" VALUES(26,1,1456074443980800023,'guest8','guest8','playing',NULL,NULL);
CREATE TABLE places (
    game_id    INTEGER NOT NULL REFERENCES games,
    slot       INTEGER NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    shown      INTEGER NOT NULL,
    obstacles  TEXT    NOT NULL,
    PRIMARY KEY (game_id, slot)
) WITHOUT ROWID;
INSERT INTO "places" VALUES(1,0,1456149945647104008,1456149945647104010,21,'');
INSERT INTO "places" VALUES(1,1,NULL,NULL,21,'');
INSERT INTO "places" VALUES(1,2,NULL,NULL,21,'');
INSERT INTO "places" VALUES(2,0,1456149945647104051,1456149945647104053,9,'');
INSERT INTO "places" VALUES(2,1,NULL,NULL,9,'');
INSERT INTO "places" VALUES(2,2,NULL,NULL,9,'');
INSERT INTO "places" VALUES(3,0,1456149945647104068,1456149945647104070,14,'');
INSERT INTO "places" VALUES(3,1,1456149945647104076,1456149945647104077,14,'');
INSERT INTO "places" VALUES(3,2,1456149945647104079,1456149945647104080,14,'');
INSERT INTO "places" VALUES(3,3,1456149945647104082,1456149945647104083,14,'');
INSERT INTO "places" VALUES(4,-1,1456149945647104232,1456149945647104239,5,'');
INSERT INTO "places" VALUES(4,0,1456149945647104239,1456149945647104242,5,'');
INSERT INTO "places" VALUES(4,1,NULL,NULL,5,'');
INSERT INTO "places" VALUES(5,-1,1456149945647104232,1456150197305344000,5,'');
INSERT INTO "places" VALUES(5,0,1456150197305344000,1456150197305344003,5,'');
INSERT INTO "places" VALUES(6,0,1456150457352192000,1456150457352192002,10,'');
INSERT INTO "places" VALUES(6,1,1456149945647104076,1456150457352192008,10,'');
INSERT INTO "places" VALUES(6,2,1456149945647104079,1456153057820672000,10,'');
INSERT INTO "places" VALUES(6,3,1456149945647104082,1456150457352192012,10,'');
INSERT INTO "places" VALUES(7,-1,1456152978128896000,1456152978128896008,5,'');
INSERT INTO "places" VALUES(7,0,1456152978128896008,1456152978128896011,5,'');
INSERT INTO "places" VALUES(7,2,NULL,NULL,5,'');
INSERT INTO "places" VALUES(8,-1,1456152978128896000,1456152978128896010,5,'');
INSERT INTO "places" VALUES(8,0,1456152978128896010,1456152978128896016,5,'');
INSERT INTO "places" VALUES(9,-1,1456152978128896000,1456153229787136000,0,'');
INSERT INTO "places" VALUES(9,0,1456153229787136000,1456153229787136003,6,'');
INSERT INTO "places" VALUES(9,1,NULL,NULL,6,'');
INSERT INTO "places" VALUES(9,2,NULL,NULL,6,'');
INSERT INTO "places" VALUES(10,-1,1456152978128896000,1456153229787136002,5,'');
INSERT INTO "places" VALUES(10,0,1456153229787136002,1456153229787136008,5,'');
INSERT INTO "places" VALUES(11,-1,1456153233981440014,1456153233981440035,5,'');
INSERT INTO "places" VALUES(11,0,1456153233981440035,1456153233981440038,5,'');
INSERT INTO "places" VALUES(12,0,1456153233981440058,1456153233981440060,7,'');
INSERT INTO "places" VALUES(12,1,NULL,NULL,7,'');
INSERT INTO "places" VALUES(12,2,NULL,NULL,7,'');
INSERT INTO "places" VALUES(13,0,1456153233981440071,1456153233981440073,8,'');
INSERT INTO "places" VALUES(13,1,NULL,NULL,8,'');
INSERT INTO "places" VALUES(13,2,NULL,NULL,8,'');
INSERT INTO "places" VALUES(14,0,1456153233981440086,1456153233981440088,8,'');
INSERT INTO "places" VALUES(14,1,NULL,NULL,8,'');
INSERT INTO "places" VALUES(14,2,NULL,NULL,8,'');
INSERT INTO "places" VALUES(15,0,1456153233981440101,1456153233981440103,8,'');
INSERT INTO "places" VALUES(15,1,NULL,NULL,8,'');
INSERT INTO "places" VALUES(15,2,NULL,NULL,8,'');
INSERT INTO "places" VALUES(16,0,1456153233981440118,1456153233981440120,8,'');
INSERT INTO "places" VALUES(16,1,NULL,NULL,8,'');
INSERT INTO "places" VALUES(16,2,NULL,NULL,8,'');
INSERT INTO "places" VALUES(17,0,1456153233981440135,1456153233981440137,8,'');
INSERT INTO "places" VALUES(17,1,NULL,NULL,8,'');
INSERT INTO "places" VALUES(17,2,NULL,NULL,8,'');
INSERT INTO "places" VALUES(18,0,1456153233981440152,1456153233981440154,11,'');
INSERT INTO "places" VALUES(18,1,1456149945647104076,1456153233981440160,11,'');
INSERT INTO "places" VALUES(18,2,1456149945647104079,1456153233981440162,11,'');
INSERT INTO "places" VALUES(18,3,1456149945647104082,1456153233981440164,11,'');
INSERT INTO "places" VALUES(19,0,1456153233981440196,1456153233981440198,6,'');
INSERT INTO "places" VALUES(19,1,NULL,NULL,6,'');
INSERT INTO "places" VALUES(19,2,NULL,NULL,6,'');
INSERT INTO "places" VALUES(20,1,1456149945647104082,1456153233981440220,6,'');
INSERT INTO "places" VALUES(20,2,1456153233981440222,1456153233981440223,6,'');
INSERT INTO "places" VALUES(21,1,1456153233981440231,1456153233981440233,2,'');
INSERT INTO "places" VALUES(22,0,1456153233981440265,1456153233981440267,2,'');
INSERT INTO "places" VALUES(23,0,1456153233981440265,1456153233981440269,2,'');
INSERT INTO "places" VALUES(24,0,1456153233981440265,1456153233981440271,2,'');
INSERT INTO "places" VALUES(25,0,1456153233981440265,1456153233981440273,2,'');
INSERT INTO "places" VALUES(26,0,1456153233981440265,1456153233981440275,2,'');
CREATE TABLE puzzle_tries (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    solved   INTEGER NOT NULL,
    FOREIGN KEY (guild_id, number) REFERENCES daily_puzzles ON DELETE CASCADE
);
INSERT INTO "puzzle_tries" VALUES(1,1456074443980800005,1,1456074443980800009,1);
CREATE TABLE ratings (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    mu       REAL    NOT NULL,
    sigma    REAL    NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, kind)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800009,1456074443980800005,'jinme',1500.0,2.41934175312571483115e+02,1);
INSERT INTO "ratings" VALUES(1456074443980800010,1456074443980800005,'jinme',1500.0,2.41934175312571483115e+02,1);
CREATE TABLE removals (
    guild_id INTEGER NOT NULL UNIQUE,
    since    REAL    NOT NULL
);
CREATE TABLE results (
    id            INTEGER PRIMARY KEY,
    game_id       INTEGER NOT NULL REFERENCES games,
    number        INTEGER NOT NULL, -- in `participants`
    user_id       INTEGER NOT NULL,
    guild_id      INTEGER NOT NULL,
    kind          TEXT    NOT NULL,
    place         INTEGER NOT NULL,
    verdict       TEXT    NOT NULL, -- won, drawn or lost
    territory     INTEGER,          -- their largest; 0 for dominoes, NULL until it is measured
    rating_before REAL,             -- this and the next two are NULL for an unrated game
    rating_after  REAL,
    rated_games   INTEGER           -- this one included
);
INSERT INTO "results" VALUES(1,1,1,1456074443980800009,1456074443980800005,'jinme',0,'won',7,NULL,NULL,NULL);
INSERT INTO "results" VALUES(2,1,2,1456074443980800010,1456074443980800005,'jinme',1,'lost',4,NULL,NULL,NULL);
INSERT INTO "results" VALUES(3,2,1,1456074443980800009,1456074443980800005,'jinme',0,'drawn',1,1500.0,1500.0,1);
INSERT INTO "results" VALUES(4,2,2,1456074443980800010,1456074443980800005,'jinme',0,'drawn',1,1500.0,1500.0,1);
INSERT INTO "results" VALUES(5,4,1,1456074443980800011,1456074443980800005,'jinme',1,'lost',0,NULL,NULL,NULL);
INSERT INTO "results" VALUES(6,4,2,1456074443980800010,1456074443980800005,'jinme',0,'won',0,NULL,NULL,NULL);
INSERT INTO "results" VALUES(7,7,1,1456074443980800009,1456074443980800005,'jinme',0,'won',0,NULL,NULL,NULL);
INSERT INTO "results" VALUES(8,7,2,1456074443980800011,1456074443980800005,'jinme',1,'lost',0,NULL,NULL,NULL);
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games,
    data    TEXT NOT NULL
);
CREATE TABLE running_time (seconds REAL NOT NULL);
INSERT INTO "running_time" VALUES(18790.0);
CREATE TABLE seek_pings (
    guild_id INTEGER NOT NULL UNIQUE,
    at       REAL    NOT NULL
);
CREATE TABLE seeks (
    token        TEXT    NOT NULL, -- random, so that a restored backup gives it to no other seek
    guild_id     INTEGER NOT NULL, -- 0 for one made in the DM
    channel_id   INTEGER NOT NULL,
    locale       TEXT    NOT NULL,
    user_id      INTEGER NOT NULL,
    name         TEXT    NOT NULL,
    username     TEXT    NOT NULL,
    kind         TEXT    NOT NULL,
    pace         TEXT    NOT NULL,
    rating_range INTEGER,
    made_at      REAL    NOT NULL,
    expires_at   REAL    NOT NULL,
    UNIQUE (guild_id, user_id, kind, pace)
);
INSERT INTO "seeks" VALUES('6c6b80432588f970',1456074443980800005,1456153233981440234,'en-US',1456074443980800011,'cy','cy','jinme','daily',NULL,1767244385.0,1767849185.0);
INSERT INTO "seeks" VALUES('df866feb382be451',1456074443980800005,1456153233981440234,'en-US',1456074443980800010,'bo','bo','domino','normal',NULL,1767244385.0,1767247985.0);
INSERT INTO "seeks" VALUES('422f839deae43d5b',1456074443980800005,1456153233981440234,'en-US',1456074443980800015,'guest0','guest0','jinme','fast',NULL,1767244385.0,1767247985.0);
INSERT INTO "seeks" VALUES('84cb91ffcb674b3a',1456074443980800005,1456153233981440234,'en-US',1456074443980800016,'guest1','guest1','jinme','normal',NULL,1767244385.0,1767247985.0);
INSERT INTO "seeks" VALUES('3967115ccb6af710',1456074443980800005,1456153233981440234,'en-US',1456074443980800017,'guest2','guest2','domino','fast',NULL,1767244385.0,1767247985.0);
INSERT INTO "seeks" VALUES('3844824fb4e540af',1456074443980800005,1456153233981440234,'en-US',1456074443980800018,'guest3','guest3','domino','daily',NULL,1767244385.0,1767849185.0);
CREATE TABLE settings (
    scope TEXT    NOT NULL, -- member or server
    id    INTEGER NOT NULL,
    data  TEXT    NOT NULL,
    PRIMARY KEY (scope, id)
) WITHOUT ROWID;
INSERT INTO "settings" VALUES('server',1456074443980800005,'{"theme": "classic", "language": null, "pace": "normal", "channels": [], "threads": false, "puzzle_channel": 1456074443980800033, "puzzle_hour": 5, "puzzle_since": 1767225600.0, "seek_role": null}');
CREATE TABLE tournament_messages (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    channel_id    INTEGER NOT NULL,
    message_id    INTEGER NOT NULL,
    shown         INTEGER NOT NULL
);
INSERT INTO "tournament_messages" VALUES(1,1456149945647104126,1456149945647104128,2);
INSERT INTO "tournament_messages" VALUES(2,1456149945647104126,1456149945647104135,2);
INSERT INTO "tournament_messages" VALUES(3,1456149945647104126,1456149945647104142,2);
INSERT INTO "tournament_messages" VALUES(4,1456149945647104126,1456149945647104149,2);
INSERT INTO "tournament_messages" VALUES(5,1456149945647104126,1456149945647104156,2);
INSERT INTO "tournament_messages" VALUES(6,1456149945647104126,1456149945647104163,2);
INSERT INTO "tournament_messages" VALUES(7,1456149945647104126,1456149945647104170,2);
INSERT INTO "tournament_messages" VALUES(8,1456149945647104126,1456149945647104177,2);
INSERT INTO "tournament_messages" VALUES(9,1456149945647104126,1456149945647104184,2);
INSERT INTO "tournament_messages" VALUES(10,1456149945647104126,1456149945647104191,2);
INSERT INTO "tournament_messages" VALUES(11,1456149945647104126,1456149945647104198,2);
INSERT INTO "tournament_messages" VALUES(12,1456149945647104126,1456149945647104205,2);
INSERT INTO "tournament_messages" VALUES(13,1456149945647104126,1456149945647104212,2);
INSERT INTO "tournament_messages" VALUES(14,1456149945647104126,1456149945647104219,2);
INSERT INTO "tournament_messages" VALUES(15,1456149945647104126,1456149945647104226,2);
INSERT INTO "tournament_messages" VALUES(16,1456149945647104232,1456150201499648005,12);
INSERT INTO "tournament_messages" VALUES(17,1456152978128896000,1456152978128896030,16);
INSERT INTO "tournament_messages" VALUES(18,1456153233981440014,1456153233981440016,22);
INSERT INTO "tournament_messages" VALUES(19,1456153233981440051,1456153233981440053,3);
CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    locale       TEXT    NOT NULL,
    name         TEXT    NOT NULL,
    kind         TEXT    NOT NULL,
    options      TEXT    NOT NULL,
    format       TEXT    NOT NULL, -- swiss, league or knockout
    pace         TEXT    NOT NULL,
    rounds       INTEGER,          -- NULL until the start, unless the organiser chose it
    role_id      INTEGER,
    organiser_id INTEGER,          -- NULL once forgotten
    created_at   REAL    NOT NULL, -- this and the next three are on the wall clock
    call_at      REAL,             -- when to ping the entrants
    round_at     REAL,             -- when to pair the next round, or the first
    wake_at      REAL,
    phase        TEXT    NOT NULL, -- sign-up, running, finished or cancelled
    version      INTEGER NOT NULL,
    token        TEXT    NOT NULL  -- random, since a restored backup may use a number again
);
INSERT INTO "tournaments" VALUES(1,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 1','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'b79064');
INSERT INTO "tournaments" VALUES(2,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 2','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'656566');
INSERT INTO "tournaments" VALUES(3,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 3','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'076e4d');
INSERT INTO "tournaments" VALUES(4,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 4','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'002160');
INSERT INTO "tournaments" VALUES(5,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 5','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'042090');
INSERT INTO "tournaments" VALUES(6,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 6','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'bb4e26');
INSERT INTO "tournaments" VALUES(7,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 7','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'09bb54');
INSERT INTO "tournaments" VALUES(8,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 8','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'b2e1e2');
INSERT INTO "tournaments" VALUES(9,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 9','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'bb8727');
INSERT INTO "tournaments" VALUES(10,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 10','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'27d4c2');
INSERT INTO "tournaments" VALUES(11,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 11','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'cae480');
INSERT INTO "tournaments" VALUES(12,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 12','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'8f3278');
INSERT INTO "tournaments" VALUES(13,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 13','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'1236e2');
INSERT INTO "tournaments" VALUES(14,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 14','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'bbd26b');
INSERT INTO "tournaments" VALUES(15,1456074443980800005,1456149945647104126,'en-US','A cup that nobody entered, with a long name, number 15','jinme','{"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',NULL,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'cancelled',2,'4e4e14');
INSERT INTO "tournaments" VALUES(16,1456074443980800005,1456149945647104232,'en-US','Winter Cup','jinme','{"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','knockout','normal',2,NULL,1456074443980800013,1767243601.0,NULL,NULL,NULL,'finished',12,'6dd2da');
INSERT INTO "tournaments" VALUES(17,1456074443980800005,1456152978128896000,'en-US','Spring Cup','jinme','{"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','swiss','normal',3,NULL,1456074443980800013,1767244324.0,NULL,NULL,1767247985.0,'running',16,'f4b650');
INSERT INTO "tournaments" VALUES(18,1456074443980800005,1456153233981440014,'en-US','Large Cup','jinme','{"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false, "komi": 0}','knockout','normal',5,NULL,1456074443980800013,1767244385.0,NULL,NULL,NULL,'cancelled',22,'2fd433');
INSERT INTO "tournaments" VALUES(19,1456074443980800005,1456153233981440051,'en-US','Summer Cup','domino','{"mode": "fourset", "limit": 0}','league','normal',NULL,NULL,1456074443980800013,1767244385.0,NULL,NULL,1767247985.0,'sign-up',3,'d3df19');
CREATE TABLE vacations (
    user_id INTEGER NOT NULL,
    since   REAL    NOT NULL,
    until   REAL    NOT NULL,
    PRIMARY KEY (user_id, since)
) WITHOUT ROWID;
INSERT INTO "vacations" VALUES(1456074443980800014,1767244385.0,1767676385.0);
CREATE INDEX games_open ON games (guild_id) WHERE ended_at IS NULL;
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_to_think ON games (id) WHERE status = 'computer';
CREATE INDEX games_to_deliver ON games (id) WHERE delivered < version;
CREATE INDEX games_held ON games (id) WHERE held_since IS NOT NULL;
CREATE INDEX games_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX participants_by_user ON participants (user_id, game_id) WHERE user_id IS NOT NULL;
CREATE INDEX participants_active ON participants (user_id) WHERE role IS NOT NULL;
CREATE INDEX places_by_message ON places (message_id);
CREATE INDEX notices_to_send ON notices (game_id) WHERE message_id IS NULL;
CREATE INDEX ratings_ranked ON ratings (guild_id, kind, mu DESC);
CREATE UNIQUE INDEX results_by_game ON results (game_id, number);
CREATE INDEX results_by_user ON results (user_id, guild_id);
CREATE UNIQUE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX tournaments_to_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX entrants_by_user ON entrants (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX pairings_by_match ON pairings (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX tournament_messages_by_id ON tournament_messages (message_id);
CREATE INDEX daily_puzzles_unfinished ON daily_puzzles (guild_id)
    WHERE is_open OR post IN ('due', 'up');
CREATE UNIQUE INDEX puzzle_tries_by_user ON puzzle_tries (user_id, guild_id, number);
CREATE INDEX puzzle_tries_by_puzzle ON puzzle_tries (guild_id, number);
CREATE INDEX games_finished ON games (guild_id, ended_at) WHERE status = 'finished';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tournaments',19);
COMMIT;
PRAGMA application_id = 1296461411;
PRAGMA user_version = 6;
