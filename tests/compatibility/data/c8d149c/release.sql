BEGIN TRANSACTION;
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
);
INSERT INTO "games" VALUES(1,'jinme',1456074443980800005,'en-US',NULL,1767229200.0,1767229200.25,'finished',23,NULL,NULL,NULL,0,23);
INSERT INTO "games" VALUES(2,'domino',1456074443980800005,'en-US',NULL,1767229200.25,1767229200.5,'finished',20,NULL,NULL,NULL,0,20);
INSERT INTO "games" VALUES(3,'jinme',1456074443980800005,'en-US',NULL,1767229200.5,1767229200.5,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(4,'jinme',1456074443980800005,'en-US',NULL,1767229200.75,1767229260.75,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(5,'jinme',1456074443980800005,'en-US',NULL,1767229262.0,1767229262.25,'finished',6,NULL,NULL,NULL,0,6);
INSERT INTO "games" VALUES(6,'domino',1456074443980800005,'en-US',NULL,1767229262.25,1767229262.5,'finished',6,NULL,NULL,NULL,0,6);
INSERT INTO "games" VALUES(7,'jinme',1456074443980800005,'en-US',NULL,1767229262.5,1767229262.5,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(8,'jinme',1456074443980800005,'en-US',NULL,1767229262.75,1767229262.75,'closed',3,NULL,NULL,NULL,0,3);
INSERT INTO "games" VALUES(9,'domino',1456074443980800005,'en-US',NULL,1767229263.0,1767229263.0,'closed',3,NULL,NULL,NULL,0,3);
INSERT INTO "games" VALUES(10,'jinme',1456074443980800005,'en-US',NULL,1767229263.25,1767229263.5,'closed',3,NULL,NULL,NULL,0,3);
INSERT INTO "games" VALUES(11,'jinme',1456074443980800005,'en-US',NULL,1767229263.5,1767230163.5,'closed',3,NULL,NULL,NULL,0,3);
INSERT INTO "games" VALUES(12,'jinme',1456074443980800005,'en-US',NULL,1767229263.75,1767834063.75,'finished',5,NULL,NULL,NULL,0,5);
INSERT INTO "games" VALUES(13,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(14,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(15,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(16,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(17,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(18,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(19,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(20,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(21,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(22,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(23,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(24,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(25,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(26,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,1767834124.0,'finished',7,NULL,NULL,NULL,0,7);
INSERT INTO "games" VALUES(27,'jinme',1456074443980800005,'en-US',NULL,1767834124.0,NULL,'lobby',2,609424.0,NULL,609424.0,0,2);
INSERT INTO "games" VALUES(28,'jinme',1456074443980800005,'en-US',NULL,1767834124.25,NULL,'lobby',2,609424.25,NULL,609424.25,0,2);
INSERT INTO "games" VALUES(29,'domino',1456074443980800005,'en-US',NULL,1767834124.5,NULL,'lobby',10,609424.5,NULL,609424.5,0,10);
INSERT INTO "games" VALUES(30,'jinme',1456074443980800005,'en-US',NULL,1767834124.75,NULL,'person',20,609125.0,NULL,609005.0,1,20);
INSERT INTO "games" VALUES(31,'jinme',1456074443980800005,'en-US',NULL,1767834125.0,NULL,'person',14,609125.25,608651.25,3200651.25,1,14);
INSERT INTO "games" VALUES(32,'jinme',1456074443980800005,'en-US',NULL,1767834125.25,NULL,'person',14,781325.5,NULL,746765.5,1,14);
INSERT INTO "games" VALUES(33,'jinme',1456074443980800005,'en-US',NULL,1767834125.5,NULL,'person',4,609125.5,NULL,609005.5,1,4);
INSERT INTO "games" VALUES(34,'jinme',1456074443980800005,'en-US',NULL,1767834125.75,NULL,'person',8,609126.0,NULL,609006.0,1,8);
INSERT INTO "games" VALUES(35,'jinme',1456074443980800005,'en-US',NULL,1767834126.0,NULL,'person',5,609126.25,NULL,609006.25,1,5);
INSERT INTO "games" VALUES(36,'jinme',1456074443980800005,'en-US',NULL,1767834126.25,NULL,'person',14,1213326.5,NULL,1213326.5,0,14);
INSERT INTO "games" VALUES(37,'domino',1456074443980800005,'en-US',NULL,1767834126.5,NULL,'person',9,609126.75,NULL,609006.75,1,9);
INSERT INTO "games" VALUES(38,'domino',1456074443980800005,'en-US',NULL,1767834126.75,NULL,'person',6,609127.0,NULL,609007.0,1,6);
INSERT INTO "games" VALUES(39,'domino',1456074443980800005,'en-US',NULL,1767834127.0,NULL,'person',10,609127.25,NULL,609007.25,1,10);
INSERT INTO "games" VALUES(40,'domino',1456074443980800005,'en-US',NULL,1767834127.25,NULL,'person',16,609127.5,NULL,609007.5,1,16);
INSERT INTO "games" VALUES(41,'jinme',1456074443980800005,'en-US',NULL,1767834127.5,NULL,'person',15,609127.75,608527.75,3200527.75,2,15);
INSERT INTO "games" VALUES(42,'domino',1456074443980800005,'en-US',NULL,1767834127.75,NULL,'person',10,608707.75,NULL,608667.75,2,10);
INSERT INTO "games" VALUES(43,'jinme',1456074443980800005,'en-US',NULL,1767834202.0,NULL,'person',14,608662.25,NULL,608662.25,0,14);
CREATE TABLE log (
    game_id INTEGER NOT NULL REFERENCES games,
    version INTEGER NOT NULL,
    at      REAL    NOT NULL,
    kind    TEXT    NOT NULL,
    data    TEXT    NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;
INSERT INTO "log" VALUES(1,1,1767229200.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(1,2,1767229200.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(1,3,1767229200.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(1,4,1767229200.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(1,5,1767229200.25,'move','{"move": "b2", "dm": false}');
INSERT INTO "log" VALUES(1,6,1767229200.25,'move','{"move": "a3", "dm": false}');
INSERT INTO "log" VALUES(1,7,1767229200.25,'move','{"move": "c4", "dm": false}');
INSERT INTO "log" VALUES(1,8,1767229200.25,'move','{"move": "b3", "dm": false}');
INSERT INTO "log" VALUES(1,9,1767229200.25,'move','{"move": "c5", "dm": false}');
INSERT INTO "log" VALUES(1,10,1767229200.25,'move','{"move": "e2", "dm": false}');
INSERT INTO "log" VALUES(1,11,1767229200.25,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(1,12,1767229200.25,'move','{"move": "d1", "dm": false}');
INSERT INTO "log" VALUES(1,13,1767229200.25,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(1,14,1767229200.25,'move','{"move": "b4", "dm": false}');
INSERT INTO "log" VALUES(1,15,1767229200.25,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(1,16,1767229200.25,'move','{"move": "e3", "dm": false}');
INSERT INTO "log" VALUES(1,17,1767229200.25,'move','{"move": "c1", "dm": false}');
INSERT INTO "log" VALUES(1,18,1767229200.25,'move','{"move": "d3", "dm": false}');
INSERT INTO "log" VALUES(1,19,1767229200.25,'move','{"move": "e1", "dm": false}');
INSERT INTO "log" VALUES(1,20,1767229200.25,'move','{"move": "a2", "dm": false}');
INSERT INTO "log" VALUES(1,21,1767229200.25,'move','{"move": "c2", "dm": false}');
INSERT INTO "log" VALUES(1,22,1767229200.25,'move','{"move": "d4", "dm": false}');
INSERT INTO "log" VALUES(1,23,1767229200.25,'move','{"move": "b1", "dm": false}');
INSERT INTO "log" VALUES(2,1,1767229200.25,'open','{"options": {"mode": "fence", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(2,2,1767229200.25,'join','{"who": 1}');
INSERT INTO "log" VALUES(2,3,1767229200.25,'join','{"who": 2}');
INSERT INTO "log" VALUES(2,4,1767229200.25,'join','{"who": 3}');
INSERT INTO "log" VALUES(2,5,1767229200.25,'start','{"seats": [2, 1, 3]}');
INSERT INTO "log" VALUES(2,6,1767229200.25,'deal','{"deal": {"hands": [["W11", "W16", "W24", "W14", "W04"], ["W46", "W05", "W23", "W36", "W13"], ["W00", "W35", "W12", "W34", "W55"]], "piles": {"W": ["W56", "W26", "W03", "W15", "W33", "W01", "W25", "W06", "W44", "W02", "W22", "W66", "W45"]}}}');
INSERT INTO "log" VALUES(2,7,1767229200.5,'move','{"move": "W16", "dm": true, "click": "1456089544523776056/6/W16"}');
INSERT INTO "log" VALUES(2,8,1767229200.5,'move','{"move": "W6:W63+W32", "dm": true, "click": "1456089544523776052/7/W6:W63+W32"}');
INSERT INTO "log" VALUES(2,9,1767229200.5,'move','{"move": "W1:W12", "dm": true, "click": "1456089544523776060/8/W1:W12"}');
INSERT INTO "log" VALUES(2,10,1767229200.5,'move','{"move": "W2:W24+W41", "dm": true, "click": "1456089544523776056/9/W2:W24+W41"}');
INSERT INTO "log" VALUES(2,11,1767229200.5,'move','{"move": "W1:W13", "dm": true, "click": "1456089544523776052/10/W1:W13"}');
INSERT INTO "log" VALUES(2,12,1767229200.5,'move','{"move": "W3:W35+W55", "dm": true, "click": "1456089544523776060/11/W3:W35+W55"}');
INSERT INTO "log" VALUES(2,13,1767229200.5,'move','{"move": "draw W"}');
INSERT INTO "log" VALUES(2,14,1767229200.5,'move','{"move": "W5:W56", "dm": true, "click": "1456089544523776056/13/W5:W56"}');
INSERT INTO "log" VALUES(2,15,1767229200.5,'move','{"move": "W6:W64", "dm": true, "click": "1456089544523776052/14/W6:W64"}');
INSERT INTO "log" VALUES(2,16,1767229200.5,'move','{"move": "W4:W43", "dm": true, "click": "1456089544523776060/15/W4:W43"}');
INSERT INTO "log" VALUES(2,17,1767229200.5,'move','{"move": "draw W"}');
INSERT INTO "log" VALUES(2,18,1767229200.5,'move','{"move": "W2:W26", "dm": true, "click": "1456089544523776056/17/W2:W26"}');
INSERT INTO "log" VALUES(2,19,1767229200.5,'move','{"move": "draw W"}');
INSERT INTO "log" VALUES(2,20,1767229200.5,'move','{"move": "W3:W30+W05", "dm": true, "click": "1456089544523776052/19/W3:W30+W05"}');
INSERT INTO "log" VALUES(3,1,1767229200.5,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(3,2,1767229200.5,'join','{"who": 1}');
INSERT INTO "log" VALUES(3,3,1767229200.5,'join','{"who": 2}');
INSERT INTO "log" VALUES(3,4,1767229200.5,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(3,5,1767229200.5,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(3,6,1767229200.5,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(3,7,1767229200.5,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(4,1,1767229200.75,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "fast", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(4,2,1767229200.75,'join','{"who": 1}');
INSERT INTO "log" VALUES(4,3,1767229200.75,'join','{"who": 2}');
INSERT INTO "log" VALUES(4,4,1767229200.75,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(4,5,1767229200.75,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(4,6,1767229200.75,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(4,7,1767229260.75,'incident','{"what": "timeout", "seat": 0}');
INSERT INTO "log" VALUES(5,1,1767229262.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(5,2,1767229262.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(5,3,1767229262.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(5,4,1767229262.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(5,5,1767229262.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(5,6,1767229262.25,'incident','{"what": "stop", "who": 3}');
INSERT INTO "log" VALUES(6,1,1767229262.25,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(6,2,1767229262.25,'join','{"who": 1}');
INSERT INTO "log" VALUES(6,3,1767229262.25,'join','{"who": 2}');
INSERT INTO "log" VALUES(6,4,1767229262.25,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(6,5,1767229262.25,'deal','{"deal": {"hands": [["K24", "K55", "K00", "R12", "R26", "R44", "B04", "B06", "B25", "Y11", "Y15", "Y34"], ["K23", "K25", "K22", "R15", "R45", "R04", "B44", "B22", "B15", "Y00", "Y44", "Y45"]], "piles": {"K": ["K26", "K56", "K36", "K05", "K03", "K33", "K44", "K35", "K06", "K15", "K45", "K02", "K01", "K13", "K66", "K11", "K14", "K12", "K34", "K46", "K16", "K04"], "R": ["R02", "R33", "R13", "R25", "R24", "R14", "R23", "R55", "R34", "R66", "R03", "R46", "R22", "R56", "R16", "R05", "R36", "R11", "R06", "R00", "R01", "R35"], "B": ["B33", "B55", "B23", "B02", "B46", "B12", "B24", "B45", "B01", "B13", "B56", "B66", "B16", "B26", "B14", "B05", "B00", "B11", "B36", "B35", "B34", "B03"], "Y": ["Y16", "Y24", "Y02", "Y05", "Y23", "Y66", "Y26", "Y12", "Y04", "Y22", "Y36", "Y35", "Y33", "Y46", "Y14", "Y06", "Y03", "Y55", "Y01", "Y56", "Y25", "Y13"]}}}');
INSERT INTO "log" VALUES(6,6,1767229262.5,'incident','{"what": "leave", "seat": 1}');
INSERT INTO "log" VALUES(7,1,1767229262.5,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(7,2,1767229262.5,'join','{"who": 1}');
INSERT INTO "log" VALUES(7,3,1767229262.5,'join','{"who": 2}');
INSERT INTO "log" VALUES(7,4,1767229262.5,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(7,5,1767229262.5,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(7,6,1767229262.5,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(7,7,1767229262.5,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(8,1,1767229262.75,'open','{"options": {"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": []}');
INSERT INTO "log" VALUES(8,2,1767229262.75,'join','{"who": 1}');
INSERT INTO "log" VALUES(8,3,1767229262.75,'close','{"why": "declined", "who": 2}');
INSERT INTO "log" VALUES(9,1,1767229263.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(9,2,1767229263.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(9,3,1767229263.0,'close','{"why": "cancelled", "who": 1}');
INSERT INTO "log" VALUES(10,1,1767229263.25,'open','{"options": {"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(10,2,1767229263.25,'join','{"who": 1}');
INSERT INTO "log" VALUES(10,3,1767229263.5,'close','{"why": "stopped", "who": 2}');
INSERT INTO "log" VALUES(11,1,1767229263.5,'open','{"options": {"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(11,2,1767229263.5,'join','{"who": 1}');
INSERT INTO "log" VALUES(11,3,1767230163.5,'close','{"why": "expired"}');
INSERT INTO "log" VALUES(12,1,1767229263.75,'open','{"options": {"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "hard", "invited": [], "order": [1, 0]}');
INSERT INTO "log" VALUES(12,2,1767229263.75,'join','{"who": 1}');
INSERT INTO "log" VALUES(12,3,1767229263.75,'join','{"who": 2, "level": "hard"}');
INSERT INTO "log" VALUES(12,4,1767229263.75,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(12,5,1767834063.75,'incident','{"what": "abandon"}');
INSERT INTO "log" VALUES(13,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(13,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(13,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(13,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(13,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(13,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(13,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(14,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(14,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(14,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(14,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(14,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(14,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(14,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(15,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(15,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(15,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(15,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(15,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(15,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(15,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(16,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(16,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(16,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(16,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(16,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(16,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(16,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(17,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(17,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(17,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(17,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(17,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(17,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(17,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(18,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(18,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(18,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(18,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(18,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(18,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(18,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(19,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(19,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(19,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(19,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(19,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(19,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(19,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(20,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(20,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(20,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(20,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(20,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(20,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(20,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(21,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(21,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(21,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(21,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(21,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(21,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(21,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(22,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(22,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(22,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(22,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(22,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(22,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(22,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(23,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(23,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(23,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(23,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(23,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(23,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(23,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(24,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(24,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(24,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(24,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(24,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(24,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(24,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(25,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(25,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(25,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(25,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(25,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(25,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(25,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(26,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(26,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(26,3,1767834124.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(26,4,1767834124.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(26,5,1767834124.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(26,6,1767834124.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(26,7,1767834124.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(27,1,1767834124.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(27,2,1767834124.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(28,1,1767834124.25,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "easy", "invited": [], "order": [1, 0]}');
INSERT INTO "log" VALUES(28,2,1767834124.25,'join','{"who": 1}');
INSERT INTO "log" VALUES(29,1,1767834124.5,'open','{"options": {"mode": "block", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(29,2,1767834124.5,'join','{"who": 1}');
INSERT INTO "log" VALUES(29,3,1767834124.75,'join','{"who": 2}');
INSERT INTO "log" VALUES(29,4,1767834124.75,'join','{"who": 3}');
INSERT INTO "log" VALUES(29,5,1767834124.75,'part','{"who": 3}');
INSERT INTO "log" VALUES(29,6,1767834124.75,'join','{"who": 4}');
INSERT INTO "log" VALUES(29,7,1767834124.75,'part','{"who": 4, "removed": true}');
INSERT INTO "log" VALUES(29,8,1767834124.75,'join','{"who": 5, "level": "medium"}');
INSERT INTO "log" VALUES(29,9,1767834124.75,'level','{"who": 5, "level": "easy"}');
INSERT INTO "log" VALUES(29,10,1767834124.75,'options','{"options": {"mode": "block", "limit": 50}}');
INSERT INTO "log" VALUES(30,1,1767834124.75,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(30,2,1767834124.75,'join','{"who": 1}');
INSERT INTO "log" VALUES(30,3,1767834124.75,'join','{"who": 2}');
INSERT INTO "log" VALUES(30,4,1767834124.75,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(30,5,1767834125.0,'move','{"move": "e3", "dm": false}');
INSERT INTO "log" VALUES(30,6,1767834125.0,'move','{"move": "b1", "dm": false}');
INSERT INTO "log" VALUES(30,7,1767834125.0,'move','{"move": "c5", "dm": false}');
INSERT INTO "log" VALUES(30,8,1767834125.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(30,9,1767834125.0,'move','{"move": "a2", "dm": false}');
INSERT INTO "log" VALUES(30,10,1767834125.0,'move','{"move": "a3", "dm": false}');
INSERT INTO "log" VALUES(30,11,1767834125.0,'move','{"move": "d4", "dm": false}');
INSERT INTO "log" VALUES(30,12,1767834125.0,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(30,13,1767834125.0,'move','{"move": "b2", "dm": false}');
INSERT INTO "log" VALUES(30,14,1767834125.0,'ask-takeback','{"seat": 0}');
INSERT INTO "log" VALUES(30,15,1767834125.0,'takeback','{"plies": 8}');
INSERT INTO "log" VALUES(30,16,1767834125.0,'move','{"move": "c2", "dm": false}');
INSERT INTO "log" VALUES(30,17,1767834125.0,'ask-takeback','{"seat": 0}');
INSERT INTO "log" VALUES(30,18,1767834125.0,'refuse-takeback','{}');
INSERT INTO "log" VALUES(30,19,1767834125.0,'move','{"move": "c1", "dm": false}');
INSERT INTO "log" VALUES(30,20,1767834125.0,'ask-takeback','{"seat": 1}');
INSERT INTO "log" VALUES(31,1,1767834125.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(31,2,1767834125.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(31,3,1767834125.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(31,4,1767834125.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(31,5,1767834125.25,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(31,6,1767834125.25,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(31,7,1767834125.25,'move','{"move": "e3", "dm": false}');
INSERT INTO "log" VALUES(31,8,1767834125.25,'move','{"move": "c2", "dm": false}');
INSERT INTO "log" VALUES(31,9,1767834125.25,'move','{"move": "d4", "dm": false}');
INSERT INTO "log" VALUES(31,10,1767834125.25,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(31,11,1767834125.25,'move','{"move": "c4", "dm": false}');
INSERT INTO "log" VALUES(31,12,1767834125.25,'move','{"move": "d3", "dm": false}');
INSERT INTO "log" VALUES(31,13,1767834125.25,'move','{"move": "b2", "dm": false}');
INSERT INTO "log" VALUES(31,14,1767834125.25,'move','{"move": "d1", "dm": false}');
INSERT INTO "log" VALUES(32,1,1767834125.25,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "daily", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(32,2,1767834125.25,'join','{"who": 1}');
INSERT INTO "log" VALUES(32,3,1767834125.25,'join','{"who": 2}');
INSERT INTO "log" VALUES(32,4,1767834125.25,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(32,5,1767834125.5,'move','{"move": "c1", "dm": false}');
INSERT INTO "log" VALUES(32,6,1767834125.5,'move','{"move": "c2", "dm": false}');
INSERT INTO "log" VALUES(32,7,1767834125.5,'move','{"move": "e1", "dm": false}');
INSERT INTO "log" VALUES(32,8,1767834125.5,'move','{"move": "c5", "dm": false}');
INSERT INTO "log" VALUES(32,9,1767834125.5,'move','{"move": "e3", "dm": false}');
INSERT INTO "log" VALUES(32,10,1767834125.5,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(32,11,1767834125.5,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(32,12,1767834125.5,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(32,13,1767834125.5,'move','{"move": "e2", "dm": false}');
INSERT INTO "log" VALUES(32,14,1767834125.5,'move','{"move": "a3", "dm": false}');
INSERT INTO "log" VALUES(33,1,1767834125.5,'open','{"options": {"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(33,2,1767834125.5,'join','{"who": 1}');
INSERT INTO "log" VALUES(33,3,1767834125.5,'join','{"who": 2}');
INSERT INTO "log" VALUES(33,4,1767834125.5,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(34,1,1767834125.75,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "count", "twist": "move", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(34,2,1767834125.75,'join','{"who": 1}');
INSERT INTO "log" VALUES(34,3,1767834125.75,'join','{"who": 2}');
INSERT INTO "log" VALUES(34,4,1767834125.75,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(34,5,1767834126.0,'move','{"move": "b3", "dm": false}');
INSERT INTO "log" VALUES(34,6,1767834126.0,'move','{"move": "c4", "dm": false}');
INSERT INTO "log" VALUES(34,7,1767834126.0,'move','{"move": "b1", "dm": false}');
INSERT INTO "log" VALUES(34,8,1767834126.0,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(35,1,1767834126.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": true}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(35,2,1767834126.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(35,3,1767834126.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(35,4,1767834126.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(35,5,1767834126.25,'move','{"move": "e1", "dm": false}');
INSERT INTO "log" VALUES(36,1,1767834126.25,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "easy", "invited": [], "order": [1, 0]}');
INSERT INTO "log" VALUES(36,2,1767834126.25,'join','{"who": 1}');
INSERT INTO "log" VALUES(36,3,1767834126.25,'join','{"who": 2, "level": "easy"}');
INSERT INTO "log" VALUES(36,4,1767834126.25,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(36,5,1767834126.5,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(36,6,1767834126.5,'move','{"move": "d3"}');
INSERT INTO "log" VALUES(36,7,1767834126.5,'move','{"move": "e3", "dm": false}');
INSERT INTO "log" VALUES(36,8,1767834126.5,'move','{"move": "c3"}');
INSERT INTO "log" VALUES(36,9,1767834126.5,'move','{"move": "e1", "dm": false}');
INSERT INTO "log" VALUES(36,10,1767834126.5,'move','{"move": "c2"}');
INSERT INTO "log" VALUES(36,11,1767834126.5,'move','{"move": "d1", "dm": false}');
INSERT INTO "log" VALUES(36,12,1767834126.5,'move','{"move": "b3"}');
INSERT INTO "log" VALUES(36,13,1767834126.5,'move','{"move": "b1", "dm": false}');
INSERT INTO "log" VALUES(36,14,1767834126.5,'move','{"move": "b2"}');
INSERT INTO "log" VALUES(37,1,1767834126.5,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(37,2,1767834126.5,'join','{"who": 1}');
INSERT INTO "log" VALUES(37,3,1767834126.5,'join','{"who": 2}');
INSERT INTO "log" VALUES(37,4,1767834126.5,'start','{"seats": [2, 1]}');
INSERT INTO "log" VALUES(37,5,1767834126.5,'deal','{"deal": {"hands": [["K24", "K33", "K03", "R02", "R23", "R22", "B12", "B22", "B04", "Y13", "Y03", "Y25"], ["K66", "K23", "K16", "R66", "R44", "R01", "B13", "B45", "B36", "Y55", "Y05", "Y22"]], "piles": {"K": ["K56", "K44", "K05", "K25", "K00", "K06", "K46", "K15", "K04", "K26", "K45", "K36", "K13", "K14", "K22", "K01", "K35", "K34", "K12", "K55", "K02", "K11"], "R": ["R55", "R11", "R16", "R45", "R56", "R06", "R25", "R24", "R15", "R00", "R33", "R12", "R35", "R04", "R03", "R34", "R13", "R05", "R46", "R14", "R36", "R26"], "B": ["B06", "B24", "B34", "B55", "B00", "B56", "B35", "B15", "B02", "B03", "B16", "B66", "B44", "B23", "B46", "B25", "B14", "B05", "B01", "B26", "B11", "B33"], "Y": ["Y04", "Y33", "Y23", "Y35", "Y66", "Y34", "Y44", "Y24", "Y15", "Y45", "Y26", "Y56", "Y00", "Y46", "Y16", "Y36", "Y14", "Y01", "Y12", "Y02", "Y06", "Y11"]}}}');
INSERT INTO "log" VALUES(37,6,1767834126.75,'move','{"move": "Y25", "dm": false, "click": "1458626790162432001/5/Y25"}');
INSERT INTO "log" VALUES(37,7,1767834126.75,'move','{"move": "Y5:B54+R44", "dm": false, "click": "1458626790162432013/6/Y5:B54+R44"}');
INSERT INTO "log" VALUES(37,8,1767834126.75,'move','{"move": "Y2:R23+K33", "dm": false, "click": "1458626790162432025/7/Y2:R23+K33"}');
INSERT INTO "log" VALUES(37,9,1767834126.75,'move','{"move": "K3:B36+R66", "dm": false, "click": "1458626790162432038/8/K3:B36+R66"}');
INSERT INTO "log" VALUES(38,1,1767834126.75,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(38,2,1767834126.75,'join','{"who": 1}');
INSERT INTO "log" VALUES(38,3,1767834126.75,'join','{"who": 2}');
INSERT INTO "log" VALUES(38,4,1767834126.75,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(38,5,1767834126.75,'deal','{"deal": {"hands": [["K66", "K56", "K45", "R56", "R44", "R33", "B55", "B44", "B33", "Y55", "Y44", "Y33"], ["K06", "K16", "K26", "R06", "R16", "R66", "B06", "B16", "B01", "Y06", "Y16", "Y01"]], "piles": {"K": ["K00", "K01", "K02", "K03", "K04", "K05", "K11", "K12", "K13", "K14", "K15", "K22", "K23", "K24", "K25", "K33", "K34", "K35", "K36", "K44", "K46", "K55"], "R": ["R00", "R01", "R02", "R03", "R04", "R05", "R11", "R12", "R13", "R14", "R15", "R22", "R23", "R24", "R25", "R26", "R34", "R35", "R36", "R45", "R46", "R55"], "B": ["B00", "B02", "B03", "B04", "B05", "B11", "B12", "B13", "B14", "B15", "B22", "B23", "B24", "B25", "B26", "B34", "B35", "B36", "B45", "B46", "B56", "B66"], "Y": ["Y00", "Y02", "Y03", "Y04", "Y05", "Y11", "Y12", "Y13", "Y14", "Y15", "Y22", "Y23", "Y24", "Y25", "Y26", "Y34", "Y35", "Y36", "Y45", "Y46", "Y56", "Y66"]}}}');
INSERT INTO "log" VALUES(38,6,1767834127.0,'move','{"move": "K66", "dm": false}');
INSERT INTO "log" VALUES(39,1,1767834127.0,'open','{"options": {"mode": "block", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(39,2,1767834127.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(39,3,1767834127.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(39,4,1767834127.0,'start','{"seats": [2, 1]}');
INSERT INTO "log" VALUES(39,5,1767834127.0,'deal','{"deal": {"hands": [["W05", "W24", "W46", "W35", "W03", "W06", "W55"], ["W14", "W16", "W13", "W02", "W11", "W00", "W44"]], "piles": {"W": ["W56", "W04", "W01", "W45", "W15", "W23", "W36", "W33", "W25", "W22", "W34", "W66", "W26", "W12"]}}}');
INSERT INTO "log" VALUES(39,6,1767834127.25,'move','{"move": "W46", "dm": false, "click": "1458626792259584001/5/W46"}');
INSERT INTO "log" VALUES(39,7,1767834127.25,'move','{"move": "W4:W44", "dm": false, "click": "1458626792259584013/6/W4:W44"}');
INSERT INTO "log" VALUES(39,8,1767834127.25,'move','{"move": "W4:W42", "dm": false, "click": "1458626792259584025/7/W4:W42"}');
INSERT INTO "log" VALUES(39,9,1767834127.25,'move','{"move": "W6:W61", "dm": false, "click": "1458626792259584037/8/W6:W61"}');
INSERT INTO "log" VALUES(39,10,1767834127.25,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(40,1,1767834127.25,'open','{"options": {"mode": "block", "limit": 40}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(40,2,1767834127.25,'join','{"who": 1}');
INSERT INTO "log" VALUES(40,3,1767834127.25,'join','{"who": 2}');
INSERT INTO "log" VALUES(40,4,1767834127.25,'start','{"seats": [2, 1]}');
INSERT INTO "log" VALUES(40,5,1767834127.25,'deal','{"deal": {"hands": [["W33", "W24", "W35", "W44", "W15", "W46", "W14"], ["W55", "W04", "W36", "W16", "W22", "W45", "W13"]], "piles": {"W": ["W26", "W01", "W11", "W06", "W12", "W56", "W03", "W25", "W23", "W66", "W00", "W02", "W34", "W05"]}}}');
INSERT INTO "log" VALUES(40,6,1767834127.5,'move','{"move": "W46", "dm": false, "click": "1458626793308160001/5/W46"}');
INSERT INTO "log" VALUES(40,7,1767834127.5,'move','{"move": "W4:W45", "dm": false, "click": "1458626793308160014/6/W4:W45"}');
INSERT INTO "log" VALUES(40,8,1767834127.5,'move','{"move": "W5:W53", "dm": false, "click": "1458626793308160026/7/W5:W53"}');
INSERT INTO "log" VALUES(40,9,1767834127.5,'move','{"move": "W3:W36", "dm": false, "click": "1458626793308160038/8/W3:W36"}');
INSERT INTO "log" VALUES(40,10,1767834127.5,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(40,11,1767834127.5,'move','{"move": "W6:W61", "dm": false, "click": "1458626793308160050/10/W6:W61"}');
INSERT INTO "log" VALUES(40,12,1767834127.5,'move','{"move": "W1:W15", "dm": false, "click": "1458626793308160062/11/W1:W15"}');
INSERT INTO "log" VALUES(40,13,1767834127.5,'move','{"move": "W5:W55", "dm": false, "click": "1458626793308160074/12/W5:W55"}');
INSERT INTO "log" VALUES(40,14,1767834127.5,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(40,15,1767834127.5,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(40,16,1767834127.5,'deal','{"deal": {"hands": [["W13", "W12", "W33", "W00", "W24", "W45", "W15"], ["W26", "W36", "W05", "W25", "W01", "W44", "W55"]], "piles": {"W": ["W56", "W23", "W04", "W22", "W03", "W16", "W66", "W14", "W02", "W11", "W46", "W34", "W06", "W35"]}}}');
INSERT INTO "log" VALUES(41,1,1767834127.5,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(41,2,1767834127.5,'join','{"who": 1}');
INSERT INTO "log" VALUES(41,3,1767834127.5,'join','{"who": 2}');
INSERT INTO "log" VALUES(41,4,1767834127.5,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(41,5,1767834127.75,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(41,6,1767834127.75,'move','{"move": "c4", "dm": false}');
INSERT INTO "log" VALUES(41,7,1767834127.75,'move','{"move": "e2", "dm": false}');
INSERT INTO "log" VALUES(41,8,1767834127.75,'move','{"move": "d3", "dm": false}');
INSERT INTO "log" VALUES(41,9,1767834127.75,'move','{"move": "c5", "dm": false}');
INSERT INTO "log" VALUES(41,10,1767834127.75,'move','{"move": "e3", "dm": false}');
INSERT INTO "log" VALUES(41,11,1767834127.75,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(41,12,1767834127.75,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(41,13,1767834127.75,'move','{"move": "b2", "dm": false}');
INSERT INTO "log" VALUES(41,14,1767834127.75,'move','{"move": "d1", "dm": false}');
INSERT INTO "log" VALUES(41,15,1767834127.75,'move','{"move": "a3", "dm": false}');
INSERT INTO "log" VALUES(42,1,1767834127.75,'open','{"options": {"mode": "block", "limit": 0}, "pace": "fast", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(42,2,1767834127.75,'join','{"who": 1}');
INSERT INTO "log" VALUES(42,3,1767834127.75,'join','{"who": 2}');
INSERT INTO "log" VALUES(42,4,1767834127.75,'start','{"seats": [2, 1]}');
INSERT INTO "log" VALUES(42,5,1767834127.75,'deal','{"deal": {"hands": [["W03", "W44", "W56", "W34", "W24", "W11", "W25"], ["W36", "W01", "W16", "W04", "W13", "W12", "W05"]], "piles": {"W": ["W14", "W22", "W06", "W15", "W66", "W02", "W46", "W00", "W45", "W26", "W23", "W33", "W35", "W55"]}}}');
INSERT INTO "log" VALUES(42,6,1767834187.75,'incident','{"what": "timeout", "seat": 0}');
INSERT INTO "log" VALUES(42,7,1767834187.75,'move','{"move": "W44"}');
INSERT INTO "log" VALUES(42,8,1767834189.0,'incident','{"what": "back", "seat": 0}');
INSERT INTO "log" VALUES(42,9,1767834247.75,'incident','{"what": "timeout", "seat": 1}');
INSERT INTO "log" VALUES(42,10,1767834247.75,'move','{"move": "W4:W40"}');
INSERT INTO "log" VALUES(43,1,1767834202.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "fast", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(43,2,1767834202.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(43,3,1767834202.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(43,4,1767834202.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(43,5,1767834202.25,'move','{"move": "d1", "dm": false}');
INSERT INTO "log" VALUES(43,6,1767834202.25,'move','{"move": "d3", "dm": false}');
INSERT INTO "log" VALUES(43,7,1767834202.25,'move','{"move": "b3", "dm": false}');
INSERT INTO "log" VALUES(43,8,1767834202.25,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(43,9,1767834202.25,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(43,10,1767834202.25,'move','{"move": "e1", "dm": false}');
INSERT INTO "log" VALUES(43,11,1767834202.25,'move','{"move": "e2", "dm": false}');
INSERT INTO "log" VALUES(43,12,1767834202.25,'move','{"move": "b4", "dm": false}');
INSERT INTO "log" VALUES(43,13,1767834202.25,'move','{"move": "a2", "dm": false}');
INSERT INTO "log" VALUES(43,14,1767834202.25,'move','{"move": "e3", "dm": false}');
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
INSERT INTO "notices" VALUES(30,20,'reminder',1,0,1458626781773824008,1458626866708480000);
INSERT INTO "notices" VALUES(30,20,'takeback',1,0,1458626781773824008,1458626782822400034);
INSERT INTO "notices" VALUES(31,0,'litter',1458626782822400037,0,1458626782822400035,1458626782822400037);
INSERT INTO "notices" VALUES(31,14,'reminder',1,0,1458626782822400035,1458626867757056000);
INSERT INTO "notices" VALUES(32,14,'reminder',1,0,1458626783870976024,1458626784919552026);
INSERT INTO "notices" VALUES(33,4,'reminder',1,0,1458626784919552020,1458626868805632000);
INSERT INTO "notices" VALUES(33,4,'start',0,0,1458626784919552020,1458626784919552025);
INSERT INTO "notices" VALUES(34,8,'reminder',1,0,1458626785968128000,1458626870902784000);
INSERT INTO "notices" VALUES(35,5,'reminder',2,0,1458626787016704016,1458626871951360000);
INSERT INTO "notices" VALUES(37,9,'reminder',2,0,1458626789113856015,1458626874048512000);
INSERT INTO "notices" VALUES(38,6,'reminder',2,0,1458626790162432058,1458626875097088000);
INSERT INTO "notices" VALUES(39,5,'dms-closed',2,0,1458626791211008014,1458626791211008024);
INSERT INTO "notices" VALUES(39,10,'reminder',1,0,1458626791211008014,1458626876145664000);
INSERT INTO "notices" VALUES(40,15,'round',1,0,NULL,NULL);
INSERT INTO "notices" VALUES(40,16,'reminder',1,1,1456089544523776051,1458626877194240000);
INSERT INTO "notices" VALUES(41,15,'held',1,1,1456089544523776051,1458626794356736024);
INSERT INTO "notices" VALUES(41,15,'held',2,2,1456089544523776055,1458626794356736025);
INSERT INTO "notices" VALUES(42,4,'start',0,0,1458626794356736026,1458626794356736032);
INSERT INTO "notices" VALUES(42,9,'away',1,0,1458626794356736026,1458627297673216001);
INSERT INTO "notices" VALUES(43,14,'last-call',1,0,1458627105783808000,1458627308158976000);
INSERT INTO "notices" VALUES(43,14,'reminder',1,0,1458627105783808000,1458627190718464000);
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
INSERT INTO "participants" VALUES(2,1,1456074443980800009,'ann','ann',NULL,1,0);
INSERT INTO "participants" VALUES(2,2,1456074443980800010,'bo','bo',NULL,0,2);
INSERT INTO "participants" VALUES(2,3,1456074443980800011,'cy','cy',NULL,2,0);
INSERT INTO "participants" VALUES(3,1,1456074443980800010,'bo','bo',NULL,0,0);
INSERT INTO "participants" VALUES(3,2,1456074443980800009,'ann','ann',NULL,1,1);
INSERT INTO "participants" VALUES(4,1,1456074443980800009,'ann','ann',NULL,0,1);
INSERT INTO "participants" VALUES(4,2,1456074443980800011,'cy','cy',NULL,1,0);
INSERT INTO "participants" VALUES(5,1,1456074443980800010,'bo','bo',NULL,0,NULL);
INSERT INTO "participants" VALUES(5,2,1456074443980800011,'cy','cy',NULL,1,NULL);
INSERT INTO "participants" VALUES(5,3,1456089543475200001,'ed','ed',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(6,1,1456074443980800009,'ann','ann',NULL,0,0);
INSERT INTO "participants" VALUES(6,2,1456074443980800011,'cy','cy',NULL,1,1);
INSERT INTO "participants" VALUES(7,1,1456074443980800009,'ann','ann',NULL,0,0);
INSERT INTO "participants" VALUES(7,2,NULL,'','',NULL,1,1);
INSERT INTO "participants" VALUES(8,1,1456074443980800009,'ann','ann',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(8,2,1456074443980800010,'bo','bo',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(9,1,1456074443980800009,'ann','ann',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(10,1,1456074443980800009,'ann','ann',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(10,2,1456089543475200001,'ed','ed',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(11,1,1456074443980800009,'ann','ann',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(12,1,1456074443980800009,'ann','ann',NULL,0,NULL);
INSERT INTO "participants" VALUES(12,2,NULL,'','',NULL,1,NULL);
INSERT INTO "participants" VALUES(13,1,1456074443980800009,'ann','ann',NULL,0,0);
INSERT INTO "participants" VALUES(13,2,1456074443980800010,'bo','bo',NULL,1,1);
INSERT INTO "participants" VALUES(14,1,1456074443980800009,'ann','ann',NULL,0,0);
INSERT INTO "participants" VALUES(14,2,1456074443980800010,'bo','bo',NULL,1,1);
INSERT INTO "participants" VALUES(15,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(15,2,1458626778628096026,'guest0','guest0',NULL,1,1);
INSERT INTO "participants" VALUES(16,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(16,2,1458626778628096040,'guest1','guest1',NULL,1,1);
INSERT INTO "participants" VALUES(17,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(17,2,1458626778628096054,'guest2','guest2',NULL,1,1);
INSERT INTO "participants" VALUES(18,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(18,2,1458626778628096068,'guest3','guest3',NULL,1,1);
INSERT INTO "participants" VALUES(19,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(19,2,1458626778628096082,'guest4','guest4',NULL,1,1);
INSERT INTO "participants" VALUES(20,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(20,2,1458626778628096096,'guest5','guest5',NULL,1,1);
INSERT INTO "participants" VALUES(21,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(21,2,1458626778628096110,'guest6','guest6',NULL,1,1);
INSERT INTO "participants" VALUES(22,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(22,2,1458626778628096124,'guest7','guest7',NULL,1,1);
INSERT INTO "participants" VALUES(23,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(23,2,1458626778628096138,'guest8','guest8',NULL,1,1);
INSERT INTO "participants" VALUES(24,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(24,2,1458626778628096152,'guest9','guest9',NULL,1,1);
INSERT INTO "participants" VALUES(25,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(25,2,1458626778628096166,'guest10','guest10',NULL,1,1);
INSERT INTO "participants" VALUES(26,1,1456074443980800011,'cy','cy',NULL,0,0);
INSERT INTO "participants" VALUES(26,2,1458626778628096180,'guest11','guest11',NULL,1,1);
INSERT INTO "participants" VALUES(27,1,1456074443980800009,'ann','ann','playing',NULL,NULL);
INSERT INTO "participants" VALUES(27,2,1456074443980800010,'bo','bo','invited',NULL,NULL);
INSERT INTO "participants" VALUES(28,1,1456074443980800011,'cy','cy','playing',NULL,NULL);
INSERT INTO "participants" VALUES(29,1,1456074443980800009,'ann','ann','playing',NULL,NULL);
INSERT INTO "participants" VALUES(29,2,1456074443980800010,'bo','bo','playing',NULL,NULL);
INSERT INTO "participants" VALUES(29,3,1456074443980800011,'cy','cy',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(29,4,1456074443980800012,'di','di',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(29,5,NULL,'','',NULL,NULL,NULL);
INSERT INTO "participants" VALUES(30,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(30,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(31,1,1456074443980800010,'bo','bo','playing',0,NULL);
INSERT INTO "participants" VALUES(31,2,1456074443980800009,'ann','ann','playing',1,NULL);
INSERT INTO "participants" VALUES(32,1,1456074443980800011,'cy','cy','playing',0,NULL);
INSERT INTO "participants" VALUES(32,2,1456074443980800009,'ann','ann','playing',1,NULL);
INSERT INTO "participants" VALUES(33,1,1456074443980800010,'bo','bo','playing',0,NULL);
INSERT INTO "participants" VALUES(33,2,1456074443980800011,'cy','cy','playing',1,NULL);
INSERT INTO "participants" VALUES(34,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(34,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(35,1,1456074443980800011,'cy','cy','playing',0,NULL);
INSERT INTO "participants" VALUES(35,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(36,1,1456074443980800012,'di','di','playing',0,NULL);
INSERT INTO "participants" VALUES(36,2,NULL,'','',NULL,1,NULL);
INSERT INTO "participants" VALUES(37,1,1456074443980800009,'ann','ann','playing',1,NULL);
INSERT INTO "participants" VALUES(37,2,1456074443980800010,'bo','bo','playing',0,NULL);
INSERT INTO "participants" VALUES(38,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(38,2,1456074443980800011,'cy','cy','playing',1,NULL);
INSERT INTO "participants" VALUES(39,1,1456074443980800009,'ann','ann','playing',1,NULL);
INSERT INTO "participants" VALUES(39,2,1456074443980800012,'di','di','playing',0,NULL);
INSERT INTO "participants" VALUES(40,1,1456074443980800009,'ann','ann','playing',1,NULL);
INSERT INTO "participants" VALUES(40,2,1456074443980800010,'bo','bo','playing',0,NULL);
INSERT INTO "participants" VALUES(41,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(41,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(42,1,1456074443980800009,'ann','ann','playing',1,NULL);
INSERT INTO "participants" VALUES(42,2,1456074443980800011,'cy','cy','playing',0,NULL);
INSERT INTO "participants" VALUES(43,1,1456074443980800010,'bo','bo','playing',0,NULL);
INSERT INTO "participants" VALUES(43,2,1456074443980800011,'cy','cy','playing',1,NULL);
CREATE TABLE places (
    game_id    INTEGER NOT NULL REFERENCES games,
    slot       INTEGER NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    shown      INTEGER NOT NULL,
    obstacles  TEXT    NOT NULL,
    PRIMARY KEY (game_id, slot)
) WITHOUT ROWID;
INSERT INTO "places" VALUES(1,0,1456074443980800008,1456089543475200003,23,'');
INSERT INTO "places" VALUES(2,0,1456074443980800008,1456089544523776045,20,'');
INSERT INTO "places" VALUES(2,1,1456089544523776051,1456089544523776052,20,'');
INSERT INTO "places" VALUES(2,2,1456089544523776055,1456089544523776056,20,'');
INSERT INTO "places" VALUES(2,3,1456089544523776059,1456089544523776060,20,'');
INSERT INTO "places" VALUES(3,0,1456074443980800008,1456089545572352086,7,'');
INSERT INTO "places" VALUES(4,0,1456074443980800008,1456089546620928001,7,'');
INSERT INTO "places" VALUES(5,0,1456074443980800008,1456089803522048001,6,'');
INSERT INTO "places" VALUES(6,0,1456074443980800008,1456089804570624005,6,'');
INSERT INTO "places" VALUES(6,1,1456089544523776051,1456089804570624010,6,'');
INSERT INTO "places" VALUES(6,2,1456089544523776059,1456089804570624013,6,'');
INSERT INTO "places" VALUES(7,0,1456074443980800008,1456089805619200007,7,'');
INSERT INTO "places" VALUES(8,0,1456074443980800008,1456089806667776004,3,'');
INSERT INTO "places" VALUES(9,0,1456074443980800008,1456089807716352001,3,'');
INSERT INTO "places" VALUES(10,0,1456074443980800008,1456089808764928001,3,'');
INSERT INTO "places" VALUES(11,0,1456074443980800008,1456089809813504004,3,'');
INSERT INTO "places" VALUES(12,0,1456074443980800008,1456089810862080001,5,'');
INSERT INTO "places" VALUES(13,0,1456074443980800008,1458626778628096001,7,'');
INSERT INTO "places" VALUES(14,0,1456074443980800008,1458626778628096014,7,'');
INSERT INTO "places" VALUES(15,0,1456074443980800008,1458626778628096028,7,'');
INSERT INTO "places" VALUES(16,0,1456074443980800008,1458626778628096042,7,'');
INSERT INTO "places" VALUES(17,0,1456074443980800008,1458626778628096056,7,'');
INSERT INTO "places" VALUES(18,0,1456074443980800008,1458626778628096070,7,'');
INSERT INTO "places" VALUES(19,0,1456074443980800008,1458626778628096084,7,'');
INSERT INTO "places" VALUES(20,0,1456074443980800008,1458626778628096098,7,'');
INSERT INTO "places" VALUES(21,0,1456074443980800008,1458626778628096112,7,'');
INSERT INTO "places" VALUES(22,0,1456074443980800008,1458626778628096126,7,'');
INSERT INTO "places" VALUES(23,0,1456074443980800008,1458626778628096140,7,'');
INSERT INTO "places" VALUES(24,0,1456074443980800008,1458626778628096154,7,'');
INSERT INTO "places" VALUES(25,0,1456074443980800008,1458626778628096168,7,'');
INSERT INTO "places" VALUES(26,0,1456074443980800008,1458626778628096182,7,'');
INSERT INTO "places" VALUES(27,0,1456074443980800008,1458626778628096199,2,'');
INSERT INTO "places" VALUES(28,0,1456074443980800008,1458626779676672001,2,'');
INSERT INTO "places" VALUES(29,0,1456074443980800008,1458626780725248001,10,'');
INSERT INTO "places" VALUES(30,0,1458626781773824008,1458626781773824010,20,'');
INSERT INTO "places" VALUES(31,0,1458626782822400035,1458627312353280049,14,'');
INSERT INTO "places" VALUES(32,0,1458626783870976024,1458626783870976026,14,'');
INSERT INTO "places" VALUES(33,0,1458626784919552020,1458626784919552022,4,'');
INSERT INTO "places" VALUES(34,0,1458626785968128000,1458626785968128002,8,'');
INSERT INTO "places" VALUES(35,0,1458626787016704016,1458626787016704018,5,'');
INSERT INTO "places" VALUES(36,0,1458626788065280002,1458626788065280004,14,'');
INSERT INTO "places" VALUES(36,1,NULL,NULL,14,'');
INSERT INTO "places" VALUES(37,0,1458626789113856015,1458626789113856017,9,'');
INSERT INTO "places" VALUES(37,1,1456089544523776051,1458626789113856022,9,'');
INSERT INTO "places" VALUES(37,2,1456089544523776055,1458626789113856025,9,'');
INSERT INTO "places" VALUES(38,0,1458626790162432058,1458626790162432060,6,'');
INSERT INTO "places" VALUES(38,1,1456089544523776051,1458626790162432065,6,'');
INSERT INTO "places" VALUES(38,2,1456089544523776059,1458626790162432068,6,'');
INSERT INTO "places" VALUES(39,0,1458626791211008014,1458626791211008016,10,'');
INSERT INTO "places" VALUES(39,1,1456089544523776051,1458626791211008021,10,'');
INSERT INTO "places" VALUES(39,2,1458626791211008013,NULL,10,'dms');
INSERT INTO "places" VALUES(40,0,1458626792259584048,1458626792259584050,16,'sending');
INSERT INTO "places" VALUES(40,1,1456089544523776051,1458626792259584055,16,'');
INSERT INTO "places" VALUES(40,2,1456089544523776055,1458626792259584058,16,'');
INSERT INTO "places" VALUES(41,0,1458626793308160085,1458626793308160087,14,'access');
INSERT INTO "places" VALUES(41,1,1456089544523776051,NULL,15,'');
INSERT INTO "places" VALUES(41,2,1456089544523776055,NULL,15,'');
INSERT INTO "places" VALUES(42,0,1458626794356736026,1458626794356736028,10,'');
INSERT INTO "places" VALUES(42,1,1456089544523776051,1458626794356736033,10,'');
INSERT INTO "places" VALUES(42,2,1456089544523776059,1458626794356736036,10,'');
INSERT INTO "places" VALUES(43,0,1458627105783808000,1458627105783808002,14,'');
CREATE TABLE ratings (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    mu       REAL    NOT NULL,
    sigma    REAL    NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, kind)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800009,1456074443980800005,'domino',1.57932805226352138564e+03,2.41934175312571483115e+02,1);
INSERT INTO "ratings" VALUES(1456074443980800009,1456074443980800005,'jinme',1.61530751375124418701e+03,2.09922169804169499239e+02,6);
INSERT INTO "ratings" VALUES(1456074443980800010,1456074443980800005,'jinme',1.37606291014834187082e+03,2.19811138655413913062e+02,4);
INSERT INTO "ratings" VALUES(1456074443980800011,1456074443980800005,'domino',1.42067194773647861435e+03,2.41934175312571483115e+02,1);
INSERT INTO "ratings" VALUES(1456074443980800011,1456074443980800005,'jinme',2.02551268907741950902e+03,1.90859407507110404372e+02,13);
INSERT INTO "ratings" VALUES(1458626778628096026,1456074443980800005,'jinme',1.42780657186210578404e+03,2.41671892533925074535e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096040,1456074443980800005,'jinme',1.43403401753391176497e+03,2.41599161965266290503e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096054,1456074443980800005,'jinme',1.43944081695743875569e+03,2.41641053006706499665e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096068,1456074443980800005,'jinme',1.4441233705674176236e+03,2.417591015081924013e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096082,1456074443980800005,'jinme',1.44818437672242157536e+03,2.41924791150227804338e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096096,1456074443980800005,'jinme',1.45171936583815568153e+03,2.42118113257081375884e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096110,1456074443980800005,'jinme',1.45481167811888849423e+03,2.42325513671164657122e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096124,1456074443980800005,'jinme',1.45753168130720041515e+03,2.42538043896673372046e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096138,1456074443980800005,'jinme',1.45993782490787543789e+03,2.42749933011292057466e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096152,1456074443980800005,'jinme',1.4620783096198688327e+03,2.42957560337378879471e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096166,1456074443980800005,'jinme',1.46399281076511465467e+03,2.43158742845581599557e+02,1);
INSERT INTO "ratings" VALUES(1458626778628096180,1456074443980800005,'jinme',1.46571403019382864841e+03,2.43352250196804561718e+02,1);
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
INSERT INTO "results" VALUES(1,1,1,1456074443980800009,1456074443980800005,'jinme',0,'won',9,1500.0,1.57932805226352138564e+03,1);
INSERT INTO "results" VALUES(2,1,2,1456074443980800010,1456074443980800005,'jinme',1,'lost',4,1500.0,1.42067194773647861435e+03,1);
INSERT INTO "results" VALUES(3,2,2,1456074443980800010,1456074443980800005,'domino',2,'lost',0,NULL,NULL,NULL);
INSERT INTO "results" VALUES(4,2,1,1456074443980800009,1456074443980800005,'domino',0,'won',0,NULL,NULL,NULL);
INSERT INTO "results" VALUES(5,2,3,1456074443980800011,1456074443980800005,'domino',0,'won',0,NULL,NULL,NULL);
INSERT INTO "results" VALUES(6,3,1,1456074443980800010,1456074443980800005,'jinme',0,'won',1,1.42067194773647861435e+03,1.51247949214211848808e+03,2);
INSERT INTO "results" VALUES(7,3,2,1456074443980800009,1456074443980800005,'jinme',1,'lost',1,1.57932805226352138564e+03,1.48752050785788151191e+03,2);
INSERT INTO "results" VALUES(8,4,1,1456074443980800009,1456074443980800005,'jinme',1,'lost',1,1.48752050785788151191e+03,1.41707541243214359388e+03,3);
INSERT INTO "results" VALUES(9,4,2,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1500.0,1579.98475161204,1);
INSERT INTO "results" VALUES(10,6,1,1456074443980800009,1456074443980800005,'domino',0,'won',0,1500.0,1.57932805226352138564e+03,1);
INSERT INTO "results" VALUES(11,6,2,1456074443980800011,1456074443980800005,'domino',1,'lost',0,1500.0,1.42067194773647861435e+03,1);
INSERT INTO "results" VALUES(12,7,1,1456074443980800009,1456074443980800005,'jinme',0,'won',1,1.41707541243214359388e+03,1.49278052813417230022e+03,4);
INSERT INTO "results" VALUES(13,13,1,1456074443980800009,1456074443980800005,'jinme',0,'won',1,1.49278052813417230022e+03,1.56168346249454407367e+03,5);
INSERT INTO "results" VALUES(14,13,2,1456074443980800010,1456074443980800005,'jinme',1,'lost',1,1.51247949214211848808e+03,1.43540253875130247246e+03,3);
INSERT INTO "results" VALUES(15,14,1,1456074443980800009,1456074443980800005,'jinme',0,'won',1,1.56168346249454407367e+03,1.61530751375124418701e+03,6);
INSERT INTO "results" VALUES(16,14,2,1456074443980800010,1456074443980800005,'jinme',1,'lost',1,1.43540253875130247246e+03,1.37606291014834187082e+03,4);
INSERT INTO "results" VALUES(17,15,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1579.98475161204,1.64724491023408518234e+03,2);
INSERT INTO "results" VALUES(18,15,2,1458626778628096026,1456074443980800005,'jinme',1,'lost',1,1500.0,1.42780657186210578404e+03,1);
INSERT INTO "results" VALUES(19,16,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.64724491023408518234e+03,1.70508803067245526111e+03,3);
INSERT INTO "results" VALUES(20,16,2,1458626778628096040,1456074443980800005,'jinme',1,'lost',1,1500.0,1.43403401753391176497e+03,1);
INSERT INTO "results" VALUES(21,17,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.70508803067245526111e+03,1.7553169309957436326e+03,4);
INSERT INTO "results" VALUES(22,17,2,1458626778628096054,1456074443980800005,'jinme',1,'lost',1,1500.0,1.43944081695743875569e+03,1);
INSERT INTO "results" VALUES(23,18,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.7553169309957436326e+03,1.79936941255320925845e+03,5);
INSERT INTO "results" VALUES(24,18,2,1458626778628096068,1456074443980800005,'jinme',1,'lost',1,1500.0,1.4441233705674176236e+03,1);
INSERT INTO "results" VALUES(25,19,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.79936941255320925845e+03,1.83837606308673684905e+03,6);
INSERT INTO "results" VALUES(26,19,2,1458626778628096082,1456074443980800005,'jinme',1,'lost',1,1500.0,1.44818437672242157536e+03,1);
INSERT INTO "results" VALUES(27,20,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.83837606308673684905e+03,1.87322317019105275904e+03,7);
INSERT INTO "results" VALUES(28,20,2,1458626778628096096,1456074443980800005,'jinme',1,'lost',1,1500.0,1.45171936583815568153e+03,1);
INSERT INTO "results" VALUES(29,21,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.87322317019105275904e+03,1.90460776621091372367e+03,8);
INSERT INTO "results" VALUES(30,21,2,1458626778628096110,1456074443980800005,'jinme',1,'lost',1,1500.0,1.45481167811888849423e+03,1);
INSERT INTO "results" VALUES(31,22,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.90460776621091372367e+03,1.93308173037717597256e+03,9);
INSERT INTO "results" VALUES(32,22,2,1458626778628096124,1456074443980800005,'jinme',1,'lost',1,1500.0,1.45753168130720041515e+03,1);
INSERT INTO "results" VALUES(33,23,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.93308173037717597256e+03,1.95908573349584457902e+03,10);
INSERT INTO "results" VALUES(34,23,2,1458626778628096138,1456074443980800005,'jinme',1,'lost',1,1500.0,1.45993782490787543789e+03,1);
INSERT INTO "results" VALUES(35,24,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.95908573349584457902e+03,1.98297490964173721292e+03,11);
INSERT INTO "results" VALUES(36,24,2,1458626778628096152,1456074443980800005,'jinme',1,'lost',1,1500.0,1.4620783096198688327e+03,1);
INSERT INTO "results" VALUES(37,25,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,1.98297490964173721292e+03,2.00503816113662514911e+03,12);
INSERT INTO "results" VALUES(38,25,2,1458626778628096166,1456074443980800005,'jinme',1,'lost',1,1500.0,1.46399281076511465467e+03,1);
INSERT INTO "results" VALUES(39,26,1,1456074443980800011,1456074443980800005,'jinme',0,'won',1,2.00503816113662514911e+03,2.02551268907741950902e+03,13);
INSERT INTO "results" VALUES(40,26,2,1458626778628096180,1456074443980800005,'jinme',1,'lost',1,1500.0,1.46571403019382864841e+03,1);
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games,
    data    TEXT NOT NULL
);
INSERT INTO "reviews" VALUES(1,'[[0.6085526315789473, "c3", false], [0.45065789473684215, "c3", false], [0.6156798245614035, "c3", false], [0.4610745614035088, "c3", false], [0.631578947368421, "e3", false], [0.5345394736842105, "c1", false], [0.7713815789473685, "d2", false], [0.8656798245614035, "c3", false], [1.0, "c3", true], [1.0, "a1", true], [1.0, "e1", true], [1.0, "e1", true], [1.0, "e1", true], [1.0, "b1", true], [1.0, "e1", true], [1.0, "c2", true], [1.0, "c2", true], [1.0, "b1", true], [1.0, "b1", true], [1.0, null, true]]');
CREATE TABLE running_time (seconds REAL NOT NULL);
INSERT INTO "running_time" VALUES(608651.25);
CREATE TABLE settings (
    scope TEXT    NOT NULL, -- member or server
    id    INTEGER NOT NULL,
    data  TEXT    NOT NULL,
    PRIMARY KEY (scope, id)
) WITHOUT ROWID;
INSERT INTO "settings" VALUES('member',1456074443980800012,'{"pings": false, "hand_dms": true, "challenges": false, "text_mode": true, "language": null, "locale": null}');
INSERT INTO "settings" VALUES('member',1456089543475200001,'{"pings": true, "hand_dms": false, "challenges": true, "text_mode": false, "language": "ja", "locale": null}');
INSERT INTO "settings" VALUES('server',1456074443980800005,'{"theme": "contrast", "language": "en", "pace": "daily", "channels": [], "threads": false}');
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
COMMIT;
PRAGMA application_id = 1296461411;
PRAGMA user_version = 2;
