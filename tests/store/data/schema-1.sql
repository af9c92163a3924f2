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
INSERT INTO "games" VALUES(1,'jinme',1456074443980800005,'en-US',NULL,1767225600.0,1767225600.0,'finished',23,NULL,NULL,NULL,0,23);
INSERT INTO "games" VALUES(2,'domino',1456074443980800005,'en-US',NULL,1767225600.0,1767225600.0,'finished',200,NULL,NULL,NULL,0,200);
INSERT INTO "games" VALUES(3,'jinme',1456074443980800005,'en-US',NULL,1767225600.0,NULL,'person',11,172800.0,NULL,0.0,2,11);
INSERT INTO "games" VALUES(4,'domino',1456074443980800005,'en-US',NULL,1767225600.0,NULL,'person',10,172800.0,NULL,0.0,2,10);
INSERT INTO "games" VALUES(5,'jinme',1456074443980800005,'en-US',NULL,1767225600.0,1767225600.0,'finished',9,NULL,NULL,NULL,0,9);
INSERT INTO "games" VALUES(6,'domino',1456074443980800005,'en-US',NULL,1767225600.0,NULL,'lobby',2,172800.0,NULL,172800.0,0,2);
CREATE TABLE log (
    game_id INTEGER NOT NULL REFERENCES games,
    version INTEGER NOT NULL,
    at      REAL    NOT NULL,
    kind    TEXT    NOT NULL,
    data    TEXT    NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;
INSERT INTO "log" VALUES(1,1,1767225600.0,'open','{"options": {"board": "hex3", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(1,2,1767225600.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(1,3,1767225600.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(1,4,1767225600.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(1,5,1767225600.0,'move','{"move": "b2", "dm": false}');
INSERT INTO "log" VALUES(1,6,1767225600.0,'move','{"move": "a3", "dm": false}');
INSERT INTO "log" VALUES(1,7,1767225600.0,'move','{"move": "c4", "dm": false}');
INSERT INTO "log" VALUES(1,8,1767225600.0,'move','{"move": "b3", "dm": false}');
INSERT INTO "log" VALUES(1,9,1767225600.0,'move','{"move": "c5", "dm": false}');
INSERT INTO "log" VALUES(1,10,1767225600.0,'move','{"move": "e2", "dm": false}');
INSERT INTO "log" VALUES(1,11,1767225600.0,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(1,12,1767225600.0,'move','{"move": "d1", "dm": false}');
INSERT INTO "log" VALUES(1,13,1767225600.0,'move','{"move": "c3", "dm": false}');
INSERT INTO "log" VALUES(1,14,1767225600.0,'move','{"move": "b4", "dm": false}');
INSERT INTO "log" VALUES(1,15,1767225600.0,'move','{"move": "a1", "dm": false}');
INSERT INTO "log" VALUES(1,16,1767225600.0,'move','{"move": "e3", "dm": false}');
INSERT INTO "log" VALUES(1,17,1767225600.0,'move','{"move": "c1", "dm": false}');
INSERT INTO "log" VALUES(1,18,1767225600.0,'move','{"move": "d3", "dm": false}');
INSERT INTO "log" VALUES(1,19,1767225600.0,'move','{"move": "e1", "dm": false}');
INSERT INTO "log" VALUES(1,20,1767225600.0,'move','{"move": "a2", "dm": false}');
INSERT INTO "log" VALUES(1,21,1767225600.0,'move','{"move": "c2", "dm": false}');
INSERT INTO "log" VALUES(1,22,1767225600.0,'move','{"move": "d4", "dm": false}');
INSERT INTO "log" VALUES(1,23,1767225600.0,'move','{"move": "b1", "dm": false}');
INSERT INTO "log" VALUES(2,1,1767225600.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "normal", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(2,2,1767225600.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(2,3,1767225600.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(2,4,1767225600.0,'join','{"who": 3}');
INSERT INTO "log" VALUES(2,5,1767225600.0,'start','{"seats": [2, 1, 3]}');
INSERT INTO "log" VALUES(2,6,1767225600.0,'deal','{"deal": {"hands": [["K11", "K16", "K24", "R16", "R02", "R15", "B22", "B06", "B00", "Y12", "Y16", "Y13"], ["K14", "K04", "K46", "R66", "R06", "R00", "B34", "B16", "B03", "Y06", "Y03", "Y05"], ["K05", "K23", "K36", "R36", "R44", "R12", "B14", "B12", "B01", "Y44", "Y22", "Y45"]], "piles": {"K": ["K56", "K26", "K03", "K15", "K33", "K01", "K25", "K06", "K44", "K02", "K22", "K66", "K45", "K55", "K34", "K12", "K35", "K00", "K13"], "R": ["R11", "R01", "R26", "R04", "R13", "R22", "R46", "R55", "R03", "R33", "R45", "R05", "R34", "R35", "R23", "R14", "R24", "R25", "R56"], "B": ["B23", "B33", "B66", "B15", "B13", "B11", "B05", "B44", "B02", "B56", "B45", "B25", "B24", "B55", "B36", "B46", "B35", "B04", "B26"], "Y": ["Y01", "Y36", "Y02", "Y46", "Y26", "Y33", "Y14", "Y56", "Y15", "Y24", "Y23", "Y55", "Y25", "Y04", "Y11", "Y34", "Y35", "Y66", "Y00"]}}}');
INSERT INTO "log" VALUES(2,7,1767225600.0,'move','{"move": "K16", "dm": true, "click": "1456074443980800068/6/K16"}');
INSERT INTO "log" VALUES(2,8,1767225600.0,'move','{"move": "K1:B16+R66", "dm": true, "click": "1456074443980800064/7/K1:B16+R66"}');
INSERT INTO "log" VALUES(2,9,1767225600.0,'move','{"move": "R6:K63+K32", "dm": true, "click": "1456074443980800072/8/R6:K63+K32"}');
INSERT INTO "log" VALUES(2,10,1767225600.0,'move','{"move": "K6:R61+Y16", "dm": true, "click": "1456074443980800068/9/K6:R61+Y16"}');
INSERT INTO "log" VALUES(2,11,1767225600.0,'move','{"move": "Y6:K64+B43", "dm": true, "click": "1456074443980800064/10/Y6:K64+B43"}');
INSERT INTO "log" VALUES(2,12,1767225600.0,'move','{"move": "B3:R36", "dm": true, "click": "1456074443980800072/11/B3:R36"}');
INSERT INTO "log" VALUES(2,13,1767225600.0,'move','{"move": "K2:Y21+R15", "dm": true, "click": "1456074443980800068/12/K2:Y21+R15"}');
INSERT INTO "log" VALUES(2,14,1767225600.0,'move','{"move": "R5:Y50+Y06", "dm": true, "click": "1456074443980800064/13/R5:Y50+Y06"}');
INSERT INTO "log" VALUES(2,15,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800072/14/draw K"}');
INSERT INTO "log" VALUES(2,16,1767225600.0,'move','{"move": "R6:K65+Y54", "dm": true, "click": "1456074443980800072/15/R6:K65+Y54"}');
INSERT INTO "log" VALUES(2,17,1767225600.0,'move','{"move": "Y4:K42+B22", "dm": true, "click": "1456074443980800068/16/Y4:K42+B22"}');
INSERT INTO "log" VALUES(2,18,1767225600.0,'move','{"move": "Y6:R60+K04", "dm": true, "click": "1456074443980800064/17/Y6:R60+K04"}');
INSERT INTO "log" VALUES(2,19,1767225600.0,'move','{"move": "K4:R44+Y44", "dm": true, "click": "1456074443980800072/18/K4:R44+Y44"}');
INSERT INTO "log" VALUES(2,20,1767225600.0,'move','{"move": "B2:R20", "dm": true, "click": "1456074443980800068/19/B2:R20"}');
INSERT INTO "log" VALUES(2,21,1767225600.0,'move','{"move": "R0:B03+Y30", "dm": true, "click": "1456074443980800064/20/R0:B03+Y30"}');
INSERT INTO "log" VALUES(2,22,1767225600.0,'move','{"move": "Y4:B41+R12", "dm": true, "click": "1456074443980800072/21/Y4:B41+R12"}');
INSERT INTO "log" VALUES(2,23,1767225600.0,'move','{"move": "Y0:B06", "dm": true, "click": "1456074443980800068/22/Y0:B06"}');
INSERT INTO "log" VALUES(2,24,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800064/23/draw K"}');
INSERT INTO "log" VALUES(2,25,1767225600.0,'move','{"move": "R2:K26", "dm": true, "click": "1456074443980800064/24/R2:K26"}');
INSERT INTO "log" VALUES(2,26,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800072/25/draw K"}');
INSERT INTO "log" VALUES(2,27,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,28,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800068/27/draw K"}');
INSERT INTO "log" VALUES(2,29,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,30,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800064/29/draw K"}');
INSERT INTO "log" VALUES(2,31,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,32,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800072/31/draw K"}');
INSERT INTO "log" VALUES(2,33,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,34,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800068/33/draw K"}');
INSERT INTO "log" VALUES(2,35,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,36,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800064/35/draw K"}');
INSERT INTO "log" VALUES(2,37,1767225600.0,'move','{"move": "B6:K60", "dm": true, "click": "1456074443980800064/36/B6:K60"}');
INSERT INTO "log" VALUES(2,38,1767225600.0,'move','{"move": "K0:B01+B12", "dm": true, "click": "1456074443980800072/37/K0:B01+B12"}');
INSERT INTO "log" VALUES(2,39,1767225600.0,'move','{"move": "B2:K25+K51", "dm": true, "click": "1456074443980800068/38/B2:K25+K51"}');
INSERT INTO "log" VALUES(2,40,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800064/39/draw K"}');
INSERT INTO "log" VALUES(2,41,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,42,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800072/41/draw K"}');
INSERT INTO "log" VALUES(2,43,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,44,1767225600.0,'move','{"move": "K1:Y13", "dm": true, "click": "1456074443980800068/43/K1:Y13"}');
INSERT INTO "log" VALUES(2,45,1767225600.0,'move','{"move": "Y3:K33", "dm": true, "click": "1456074443980800064/44/Y3:K33"}');
INSERT INTO "log" VALUES(2,46,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800072/45/draw K"}');
INSERT INTO "log" VALUES(2,47,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,48,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800068/47/draw K"}');
INSERT INTO "log" VALUES(2,49,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,50,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800064/49/draw K"}');
INSERT INTO "log" VALUES(2,51,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,52,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800072/51/draw K"}');
INSERT INTO "log" VALUES(2,53,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,54,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800068/53/draw K"}');
INSERT INTO "log" VALUES(2,55,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,56,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800064/55/draw K"}');
INSERT INTO "log" VALUES(2,57,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,58,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800072/57/draw K"}');
INSERT INTO "log" VALUES(2,59,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,60,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800068/59/draw K"}');
INSERT INTO "log" VALUES(2,61,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,62,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980800064/61/draw K"}');
INSERT INTO "log" VALUES(2,63,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,64,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800072/63/draw R"}');
INSERT INTO "log" VALUES(2,65,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,66,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800068/65/draw R"}');
INSERT INTO "log" VALUES(2,67,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,68,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800064/67/draw R"}');
INSERT INTO "log" VALUES(2,69,1767225600.0,'move','{"move": "K6:R62", "dm": true, "click": "1456074443980800064/68/K6:R62"}');
INSERT INTO "log" VALUES(2,70,1767225600.0,'move','{"move": "R2:K22+Y22", "dm": true, "click": "1456074443980800072/69/R2:K22+Y22"}');
INSERT INTO "log" VALUES(2,71,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800068/70/draw R"}');
INSERT INTO "log" VALUES(2,72,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,73,1767225600.0,'move','{"move": "Y2:K21+K14", "dm": true, "click": "1456074443980800064/72/Y2:K21+K14"}');
INSERT INTO "log" VALUES(2,74,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800072/73/draw R"}');
INSERT INTO "log" VALUES(2,75,1767225600.0,'move','{"move": "K3:R31+R11", "dm": true, "click": "1456074443980800072/74/K3:R31+R11"}');
INSERT INTO "log" VALUES(2,76,1767225600.0,'move','{"move": "K4:R40+R01", "dm": true, "click": "1456074443980800068/75/K4:R40+R01"}');
INSERT INTO "log" VALUES(2,77,1767225600.0,'move','{"move": "R1:K13", "dm": true, "click": "1456074443980800064/76/R1:K13"}');
INSERT INTO "log" VALUES(2,78,1767225600.0,'move','{"move": "R1:K10+K05", "dm": true, "click": "1456074443980800072/77/R1:K10+K05"}');
INSERT INTO "log" VALUES(2,79,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800068/78/draw R"}');
INSERT INTO "log" VALUES(2,80,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,81,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800064/80/draw R"}');
INSERT INTO "log" VALUES(2,82,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,83,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800072/82/draw R"}');
INSERT INTO "log" VALUES(2,84,1767225600.0,'move','{"move": "K5:R55", "dm": true, "click": "1456074443980800072/83/K5:R55"}');
INSERT INTO "log" VALUES(2,85,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800068/84/draw R"}');
INSERT INTO "log" VALUES(2,86,1767225600.0,'move','{"move": "K3:R30", "dm": true, "click": "1456074443980800068/85/K3:R30"}');
INSERT INTO "log" VALUES(2,87,1767225600.0,'move','{"move": "R5:K54+K44", "dm": true, "click": "1456074443980800064/86/R5:K54+K44"}');
INSERT INTO "log" VALUES(2,88,1767225600.0,'move','{"move": "R0:K03+K35", "dm": true, "click": "1456074443980800072/87/R0:K03+K35"}');
INSERT INTO "log" VALUES(2,89,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800068/88/draw R"}');
INSERT INTO "log" VALUES(2,90,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,91,1767225600.0,'move','{"move": "K4:R46", "dm": true, "click": "1456074443980800064/90/K4:R46"}');
INSERT INTO "log" VALUES(2,92,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800072/91/draw R"}');
INSERT INTO "log" VALUES(2,93,1767225600.0,'move','{"move": "K5:R54", "dm": true, "click": "1456074443980800072/92/K5:R54"}');
INSERT INTO "log" VALUES(2,94,1767225600.0,'move','{"move": "R6:K66", "dm": true, "click": "1456074443980800068/93/R6:K66"}');
INSERT INTO "log" VALUES(2,95,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800064/94/draw R"}');
INSERT INTO "log" VALUES(2,96,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,97,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800072/96/draw R"}');
INSERT INTO "log" VALUES(2,98,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,99,1767225600.0,'move','{"move": "R4:K43", "dm": true, "click": "1456074443980800068/98/R4:K43"}');
INSERT INTO "log" VALUES(2,100,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800064/99/draw R"}');
INSERT INTO "log" VALUES(2,101,1767225600.0,'move','{"move": "K3:R35+R50", "dm": true, "click": "1456074443980800064/100/K3:R35+R50"}');
INSERT INTO "log" VALUES(2,102,1767225600.0,'move','{"move": "R0:K02", "dm": true, "click": "1456074443980800072/101/R0:K02"}');
INSERT INTO "log" VALUES(2,103,1767225600.0,'move','{"move": "K2:R22", "dm": true, "click": "1456074443980800068/102/K2:R22"}');
INSERT INTO "log" VALUES(2,104,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800064/103/draw R"}');
INSERT INTO "log" VALUES(2,105,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,106,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800072/105/draw R"}');
INSERT INTO "log" VALUES(2,107,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,108,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800068/107/draw R"}');
INSERT INTO "log" VALUES(2,109,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,110,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800064/109/draw R"}');
INSERT INTO "log" VALUES(2,111,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,112,1767225600.0,'move','{"move": "draw R", "dm": true, "click": "1456074443980800072/111/draw R"}');
INSERT INTO "log" VALUES(2,113,1767225600.0,'move','{"move": "K6:R65", "dm": true, "click": "1456074443980800072/112/K6:R65"}');
INSERT INTO "log" VALUES(2,114,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800068/113/draw B"}');
INSERT INTO "log" VALUES(2,115,1767225600.0,'move','{"move": "R2:B23", "dm": true, "click": "1456074443980800068/114/R2:B23"}');
INSERT INTO "log" VALUES(2,116,1767225600.0,'move','{"move": "B3:R32+R25", "dm": true, "click": "1456074443980800064/115/B3:R32+R25"}');
INSERT INTO "log" VALUES(2,117,1767225600.0,'move','{"move": "R5:K55", "dm": true, "click": "1456074443980800072/116/R5:K55"}');
INSERT INTO "log" VALUES(2,118,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800068/117/draw B"}');
INSERT INTO "log" VALUES(2,119,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,120,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800064/119/draw B"}');
INSERT INTO "log" VALUES(2,121,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,122,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800072/121/draw B"}');
INSERT INTO "log" VALUES(2,123,1767225600.0,'move','{"move": "K5:B51+R14", "dm": true, "click": "1456074443980800072/122/K5:B51+R14"}');
INSERT INTO "log" VALUES(2,124,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800068/123/draw B"}');
INSERT INTO "log" VALUES(2,125,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,126,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800064/125/draw B"}');
INSERT INTO "log" VALUES(2,127,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,128,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800072/127/draw B"}');
INSERT INTO "log" VALUES(2,129,1767225600.0,'move','{"move": "R5:B50", "dm": true, "click": "1456074443980800072/128/R5:B50"}');
INSERT INTO "log" VALUES(2,130,1767225600.0,'move','{"move": "B0:K00", "dm": true, "click": "1456074443980800068/129/B0:K00"}');
INSERT INTO "log" VALUES(2,131,1767225600.0,'move','{"move": "K0:R00", "dm": true, "click": "1456074443980800064/130/K0:R00"}');
INSERT INTO "log" VALUES(2,132,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800072/131/draw B"}');
INSERT INTO "log" VALUES(2,133,1767225600.0,'move','{"move": "R4:B44", "dm": true, "click": "1456074443980800072/132/R4:B44"}');
INSERT INTO "log" VALUES(2,134,1767225600.0,'move','{"move": "B4:R42", "dm": true, "click": "1456074443980800068/133/B4:R42"}');
INSERT INTO "log" VALUES(2,135,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800064/134/draw B"}');
INSERT INTO "log" VALUES(2,136,1767225600.0,'move','{"move": "R0:B02", "dm": true, "click": "1456074443980800064/135/R0:B02"}');
INSERT INTO "log" VALUES(2,137,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800072/136/draw B"}');
INSERT INTO "log" VALUES(2,138,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,139,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800068/138/draw B"}');
INSERT INTO "log" VALUES(2,140,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,141,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800064/140/draw B"}');
INSERT INTO "log" VALUES(2,142,1767225600.0,'move','{"move": "R2:B25", "dm": true, "click": "1456074443980800064/141/R2:B25"}');
INSERT INTO "log" VALUES(2,143,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800072/142/draw B"}');
INSERT INTO "log" VALUES(2,144,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,145,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800068/144/draw B"}');
INSERT INTO "log" VALUES(2,146,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,147,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800064/146/draw B"}');
INSERT INTO "log" VALUES(2,148,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,149,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800072/148/draw B"}');
INSERT INTO "log" VALUES(2,150,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,151,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800068/150/draw B"}');
INSERT INTO "log" VALUES(2,152,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,153,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800064/152/draw B"}');
INSERT INTO "log" VALUES(2,154,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,155,1767225600.0,'move','{"move": "draw B", "dm": true, "click": "1456074443980800072/154/draw B"}');
INSERT INTO "log" VALUES(2,156,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,157,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,158,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,159,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,160,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,161,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,162,1767225600.0,'move','{"move": "B2:Y20", "dm": true, "click": "1456074443980800072/161/B2:Y20"}');
INSERT INTO "log" VALUES(2,163,1767225600.0,'move','{"move": "Y0:B00", "dm": true, "click": "1456074443980800068/162/Y0:B00"}');
INSERT INTO "log" VALUES(2,164,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,165,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,166,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,167,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,168,1767225600.0,'move','{"move": "B0:Y01+K11", "dm": true, "click": "1456074443980800068/167/B0:Y01+K11"}');
INSERT INTO "log" VALUES(2,169,1767225600.0,'move','{"move": "K1:B11", "dm": true, "click": "1456074443980800064/168/K1:B11"}');
INSERT INTO "log" VALUES(2,170,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,171,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,172,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,173,1767225600.0,'move','{"move": "B1:Y14", "dm": true, "click": "1456074443980800068/172/B1:Y14"}');
INSERT INTO "log" VALUES(2,174,1767225600.0,'move','{"move": "Y4:B40", "dm": true, "click": "1456074443980800064/173/Y4:B40"}');
INSERT INTO "log" VALUES(2,175,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,176,1767225600.0,'move','{"move": "B5:Y56+Y62", "dm": true, "click": "1456074443980800072/175/B5:Y56+Y62"}');
INSERT INTO "log" VALUES(2,177,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,178,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,179,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,180,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,181,1767225600.0,'move','{"move": "Y2:B26+B65", "dm": true, "click": "1456074443980800072/180/Y2:B26+B65"}');
INSERT INTO "log" VALUES(2,182,1767225600.0,'move','{"move": "B5:Y51", "dm": true, "click": "1456074443980800068/181/B5:Y51"}');
INSERT INTO "log" VALUES(2,183,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,184,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,185,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,186,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,187,1767225600.0,'move','{"move": "Y1:B13+B35", "dm": true, "click": "1456074443980800068/186/Y1:B13+B35"}');
INSERT INTO "log" VALUES(2,188,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,189,1767225600.0,'move','{"move": "B5:Y52+Y24", "dm": true, "click": "1456074443980800064/188/B5:Y52+Y24"}');
INSERT INTO "log" VALUES(2,190,1767225600.0,'move','{"move": "Y4:B46", "dm": true, "click": "1456074443980800072/189/Y4:B46"}');
INSERT INTO "log" VALUES(2,191,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,192,1767225600.0,'move','{"move": "B0:Y04", "dm": true, "click": "1456074443980800068/191/B0:Y04"}');
INSERT INTO "log" VALUES(2,193,1767225600.0,'move','{"move": "B6:Y63+Y32", "dm": true, "click": "1456074443980800064/192/B6:Y63+Y32"}');
INSERT INTO "log" VALUES(2,194,1767225600.0,'move','{"move": "Y2:B24+R43", "dm": true, "click": "1456074443980800072/193/Y2:B24+R43"}');
INSERT INTO "log" VALUES(2,195,1767225600.0,'move','{"move": "Y4:B45+B55", "dm": true, "click": "1456074443980800068/194/Y4:B45+B55"}');
INSERT INTO "log" VALUES(2,196,1767225600.0,'move','{"move": "R3:B36+B66", "dm": true, "click": "1456074443980800064/195/R3:B36+B66"}');
INSERT INTO "log" VALUES(2,197,1767225600.0,'move','{"move": "B5:Y55", "dm": true, "click": "1456074443980800072/196/B5:Y55"}');
INSERT INTO "log" VALUES(2,198,1767225600.0,'move','{"move": "draw Y"}');
INSERT INTO "log" VALUES(2,199,1767225600.0,'move','{"move": "pass"}');
INSERT INTO "log" VALUES(2,200,1767225600.0,'move','{"move": "B6:Y64", "dm": true, "click": "1456074443980800064/199/B6:Y64"}');
INSERT INTO "log" VALUES(3,1,1767225600.0,'open','{"options": {"board": "hex5", "symmetry": "mirror", "scoring": "largest", "twist": "move", "ties": "next", "swap": true}, "pace": "daily", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(3,2,1767225600.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(3,3,1767225600.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(3,4,1767225600.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(3,5,1767225600.0,'move','{"move": "f3", "dm": false}');
INSERT INTO "log" VALUES(3,6,1767225600.0,'move','{"move": "i3", "dm": false}');
INSERT INTO "log" VALUES(3,7,1767225600.0,'move','{"move": "a2", "dm": false}');
INSERT INTO "log" VALUES(3,8,1767225600.0,'move','{"move": "i3-i4", "dm": false}');
INSERT INTO "log" VALUES(3,9,1767225600.0,'move','{"move": "c4", "dm": false}');
INSERT INTO "log" VALUES(3,10,1767225600.0,'move','{"move": "g7", "dm": false}');
INSERT INTO "log" VALUES(3,11,1767225600.0,'move','{"move": "a2-h3", "dm": false}');
INSERT INTO "log" VALUES(4,1,1767225600.0,'open','{"options": {"mode": "fourset", "limit": 100}, "pace": "daily", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(4,2,1767225600.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(4,3,1767225600.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(4,4,1767225600.0,'start','{"seats": [2, 1]}');
INSERT INTO "log" VALUES(4,5,1767225600.0,'deal','{"deal": {"hands": [["K14", "K34", "K00", "R14", "R45", "R01", "B15", "B25", "B55", "Y66", "Y14", "Y22"], ["K55", "K01", "K03", "R03", "R26", "R16", "B26", "B04", "B46", "Y06", "Y33", "Y16"]], "piles": {"K": ["K06", "K46", "K13", "K04", "K45", "K11", "K16", "K36", "K24", "K02", "K05", "K23", "K35", "K12", "K56", "K33", "K66", "K25", "K22", "K15", "K26", "K44"], "R": ["R11", "R36", "R66", "R00", "R24", "R33", "R05", "R12", "R13", "R46", "R04", "R22", "R15", "R34", "R23", "R56", "R02", "R35", "R25", "R44", "R55", "R06"], "B": ["B03", "B24", "B35", "B16", "B01", "B06", "B02", "B44", "B23", "B05", "B66", "B14", "B45", "B56", "B00", "B13", "B36", "B12", "B34", "B33", "B22", "B11"], "Y": ["Y34", "Y15", "Y24", "Y03", "Y46", "Y55", "Y23", "Y44", "Y35", "Y13", "Y02", "Y04", "Y45", "Y56", "Y05", "Y36", "Y25", "Y11", "Y26", "Y12", "Y00", "Y01"]}}}');
INSERT INTO "log" VALUES(4,6,1767225600.0,'move','{"move": "Y66", "dm": true, "click": "1456074443980801134/5/Y66"}');
INSERT INTO "log" VALUES(4,7,1767225600.0,'move','{"move": "Y6:R62+B26", "dm": true, "click": "1456074443980801131/6/Y6:R62+B26"}');
INSERT INTO "log" VALUES(4,8,1767225600.0,'move','{"move": "draw K", "dm": true, "click": "1456074443980801134/7/draw K"}');
INSERT INTO "log" VALUES(4,9,1767225600.0,'move','{"move": "B6:K60+R01", "dm": true, "click": "1456074443980801134/8/B6:K60+R01"}');
INSERT INTO "log" VALUES(4,10,1767225600.0,'move','{"move": "R1:Y16+B64", "dm": true, "click": "1456074443980801131/9/R1:Y16+B64"}');
INSERT INTO "log" VALUES(5,1,1767225600.0,'open','{"options": {"board": "square5", "symmetry": "mirror", "scoring": "largest", "twist": "none", "ties": "next", "swap": false}, "pace": "normal", "level": "medium", "invited": [2], "order": [1, 0]}');
INSERT INTO "log" VALUES(5,2,1767225600.0,'join','{"who": 1}');
INSERT INTO "log" VALUES(5,3,1767225600.0,'join','{"who": 2}');
INSERT INTO "log" VALUES(5,4,1767225600.0,'start','{"seats": [1, 2]}');
INSERT INTO "log" VALUES(5,5,1767225600.0,'move','{"move": "c5", "dm": false}');
INSERT INTO "log" VALUES(5,6,1767225600.0,'move','{"move": "d2", "dm": false}');
INSERT INTO "log" VALUES(5,7,1767225600.0,'move','{"move": "d5", "dm": false}');
INSERT INTO "log" VALUES(5,8,1767225600.0,'move','{"move": "b3", "dm": false}');
INSERT INTO "log" VALUES(5,9,1767225600.0,'incident','{"what": "resign", "seat": 1}');
INSERT INTO "log" VALUES(6,1,1767225600.0,'open','{"options": {"mode": "fourset", "limit": 0}, "pace": "daily", "level": "medium", "invited": [], "order": []}');
INSERT INTO "log" VALUES(6,2,1767225600.0,'join','{"who": 1}');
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
INSERT INTO "participants" VALUES(2,3,1456074443980800011,'cy','cy',NULL,2,1);
INSERT INTO "participants" VALUES(3,1,1456074443980800009,'ann','ann','playing',0,NULL);
INSERT INTO "participants" VALUES(3,2,1456074443980800010,'bo','bo','playing',1,NULL);
INSERT INTO "participants" VALUES(4,1,1456074443980800009,'ann','ann','playing',1,NULL);
INSERT INTO "participants" VALUES(4,2,1456074443980800010,'bo','bo','playing',0,NULL);
INSERT INTO "participants" VALUES(5,1,1456074443980800009,'ann','ann',NULL,0,0);
INSERT INTO "participants" VALUES(5,2,1456074443980800010,'bo','bo',NULL,1,1);
INSERT INTO "participants" VALUES(6,1,1456074443980800011,'cy','cy','playing',NULL,NULL);
CREATE TABLE places (
    game_id    INTEGER NOT NULL REFERENCES games,
    slot       INTEGER NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    shown      INTEGER NOT NULL,
    obstacles  TEXT    NOT NULL,
    PRIMARY KEY (game_id, slot)
) WITHOUT ROWID;
INSERT INTO "places" VALUES(1,0,1456074443980800008,1456074443980800014,23,'');
INSERT INTO "places" VALUES(2,0,1456074443980800008,1456074443980800057,200,'');
INSERT INTO "places" VALUES(2,1,1456074443980800063,1456074443980800064,200,'');
INSERT INTO "places" VALUES(2,2,1456074443980800067,1456074443980800068,200,'');
INSERT INTO "places" VALUES(2,3,1456074443980800071,1456074443980800072,200,'');
INSERT INTO "places" VALUES(3,0,1456074443980800008,1456074443980801097,11,'');
INSERT INTO "places" VALUES(4,0,1456074443980800008,1456074443980801126,10,'');
INSERT INTO "places" VALUES(4,1,1456074443980800063,1456074443980801131,10,'');
INSERT INTO "places" VALUES(4,2,1456074443980800067,1456074443980801134,10,'');
INSERT INTO "places" VALUES(5,0,1456074443980800008,1456074443980801168,9,'');
INSERT INTO "places" VALUES(6,0,1456074443980800008,1456074443980801185,2,'');
CREATE TABLE running_time (seconds REAL NOT NULL);
INSERT INTO "running_time" VALUES(0.0);
CREATE TABLE settings (
    scope TEXT    NOT NULL, -- member or server
    id    INTEGER NOT NULL,
    data  TEXT    NOT NULL,
    PRIMARY KEY (scope, id)
) WITHOUT ROWID;
INSERT INTO "settings" VALUES('member',1456074443980800012,'{"pings": false, "hand_dms": true, "challenges": true, "text_mode": false, "language": null, "locale": null}');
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
COMMIT;
PRAGMA application_id = 1296461411;
PRAGMA user_version = 1;
