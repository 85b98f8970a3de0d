-- A day as format 1 stores it. Every later release must open it, so it is never changed.
PRAGMA application_id = 1735355492;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE changes (id INTEGER PRIMARY KEY, at TEXT NOT NULL, says TEXT NOT NULL, undone INTEGER DEFAULT 0);
INSERT INTO "changes" VALUES(1,'2026-12-31 15:44:43','Registered Ana, with a legal deck of 2 cards.',0);
INSERT INTO "changes" VALUES(2,'2026-12-31 15:44:43','Registered Bea.',0);
INSERT INTO "changes" VALUES(3,'2026-12-31 15:44:43','Registered Cal.',0);
INSERT INTO "changes" VALUES(4,'2026-12-31 15:44:44','Paired round 1.',0);
INSERT INTO "changes" VALUES(5,'2026-12-31 15:44:44','Ana and Bea play at table 1. Cal has a bye.',0);
INSERT INTO "changes" VALUES(6,'2026-12-31 15:44:44','Round 1, table 1: game 1 goes to Ana. Ana leads 1-0.',0);
INSERT INTO "changes" VALUES(7,'2026-12-31 15:44:44','Round 1, table 1: Ana beats Bea 2-0.',0);
INSERT INTO "changes" VALUES(8,'2026-12-31 15:44:44','Round 1: Ana gets 1 point for Good sport.',0);
INSERT INTO "changes" VALUES(9,'2026-12-31 15:44:44','Bea has dropped.',0);
CREATE TABLE versions (
        part TEXT NOT NULL, position INTEGER NOT NULL, change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
        json TEXT, PRIMARY KEY (part, position, change)
    );
INSERT INTO "versions" VALUES('booster_seed',-1,1,'1152137722980340539');
INSERT INTO "versions" VALUES('players',0,1,'{"name":"Ana","decks":[{"name":"light","sections":{"main_deck":{"Pebble":1,"Brick":1}}}],"pool":{},"dropped":false}');
INSERT INTO "versions" VALUES('seed',-1,1,'20261231');
INSERT INTO "versions" VALUES('players',1,2,'{"name":"Bea","decks":[],"pool":{},"dropped":false}');
INSERT INTO "versions" VALUES('players',2,3,'{"name":"Cal","decks":[],"pool":{},"dropped":false}');
INSERT INTO "versions" VALUES('matches',0,4,'{"round":1,"players":[2,0],"table":1,"score":null,"games":[],"banned":[],"bid":null}');
INSERT INTO "versions" VALUES('matches',1,4,'{"round":1,"players":[1],"table":null,"score":null,"games":[],"banned":[],"bid":null}');
INSERT INTO "versions" VALUES('rounds',0,4,'{"number":1,"stage":"swiss","entrants":[2,1,0],"seed":1,"drawn":[],"at":null}');
INSERT INTO "versions" VALUES('seed',-1,4,'1');
INSERT INTO "versions" VALUES('matches',0,5,'{"round":1,"players":[0,1],"table":1,"score":null,"games":[],"banned":[],"bid":null}');
INSERT INTO "versions" VALUES('matches',1,5,'{"round":1,"players":[2],"table":null,"score":null,"games":[],"banned":[],"bid":null}');
INSERT INTO "versions" VALUES('matches',0,6,'{"round":1,"players":[0,1],"table":1,"score":null,"games":[{"places":[1,2],"decks":[[0,0],[1,0]],"starter":null,"earned":[],"record":""}],"banned":[],"bid":null}');
INSERT INTO "versions" VALUES('matches',0,7,'{"round":1,"players":[0,1],"table":1,"score":{"wins":[2,0],"draws":0,"places":[1,2]},"games":[{"places":[1,2],"decks":[[0,0],[1,0]],"starter":null,"earned":[],"record":""},{"places":[1,2],"decks":[[0,0],[1,0]],"starter":null,"earned":[],"record":""}],"banned":[],"bid":null}');
INSERT INTO "versions" VALUES('grants',0,8,'{"player":0,"round":1,"reason":"Good sport","points":"1","times":1,"is_award":true}');
INSERT INTO "versions" VALUES('players',1,9,'{"name":"Bea","decks":[],"pool":{},"dropped":true}');
COMMIT;
