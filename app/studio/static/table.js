// Turns clicks, drags and keys on a table into gestures, which TableView follows.
(() => {
  const DRAG_BEGINS = 8; // pixels
  let drag = null;
  let pressed = null; // the face-up card that the mouse is down on
  let held = null; // the button that it is down on, and the position that was drawn then
  let isSpent = false; // the press has made its gesture, so the click that follows means nothing
  let lastKeyOn = null;

  function send(element, gesture) {
    const table = element.closest(".table");
    table.dispatchEvent(new CustomEvent("gesture", { detail: { drawn: drawnAt(table), ...gesture } }));
  }

  function drawnAt(element) {
    return Number(element.closest(".table").querySelector(".felt")?.dataset.drawn);
  }

  function gestureOf(button) {
    const isUnexplained = button.dataset.handles && button.querySelector("small")?.checkVisibility() === false;
    return isUnexplained ? { choose: JSON.parse(button.dataset.handles) } : JSON.parse(button.dataset.gesture); // what it does is shown first
  }

  // From the inside out: a card, its cell, and its player.
  function thingsAt(element) {
    const thing = element?.closest("[data-thing]");
    return thing ? [thing.dataset.thing, ...thingsAt(thing.parentElement)] : [];
  }

  // The card as it is drawn now, if it still lies where it did.
  function redrawn(card) {
    const now = document.querySelector(`.table .card[data-thing="${CSS.escape(card.dataset.thing)}"]`);
    return now?.dataset.name === card.dataset.name ? now : null;
  }

  addEventListener("mousedown", ({ target, button, detail }) => {
    pressed = button === 0 && detail === 1 ? target.closest?.(".table .card[data-thing][data-name]") : null;
    const under = button === 0 && detail === 1 && target.closest?.(".table [data-gesture]");
    held = under ? { button: under, drawn: drawnAt(under) } : null;
  }, true);

  // The browser makes no click on a card that was drawn anew while it was pressed.
  addEventListener("mouseup", () => {
    const card = pressed && !pressed.isConnected && !isSpent && redrawn(pressed);
    pressed = null;
    if (!card) return;
    send(card, { things: thingsAt(card) });
    isSpent = true;
  }, true);

  // Nor on such a button. Its twin takes the press, which is for the position that the player saw.
  addEventListener("mouseup", ({ target }) => {
    const twin = held && !held.button.isConnected && target.closest?.(".table [data-gesture]");
    if (twin && twin.dataset.gesture === held.button.dataset.gesture) {
      send(twin, { drawn: held.drawn, ...gestureOf(twin) });
      isSpent = true;
    }
    held = null;
  }, true);

  addEventListener("click", ({ target, detail }) => {
    if (!target.closest?.(".table") || detail > 1 || isSpent) return; // a double click is one gesture
    const button = target.closest("[data-gesture]");
    if (button) send(button, gestureOf(button));
    else if (target.closest(".board") && !target.closest(".ending")) send(target, { things: thingsAt(target) });
    else target.closest(".telling")?.toggleAttribute("data-open");
  });

  addEventListener("pointerdown", (event) => {
    const card = event.button === 0 && event.target.closest?.(".table .card.legal");
    drag = card ? { card, table: card.closest(".table"), x: event.clientX, y: event.clientY } : null;
    lastKeyOn = null;
    isSpent = false;
  }, true);

  addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!drag || (!drag.ghost && Math.hypot(clientX - drag.x, clientY - drag.y) < DRAG_BEGINS)) return;
    if (!drag.ghost) {
      drag.card = redrawn(drag.card);
      if (!drag.card) return void (drag = null);
      drag.ghost = ghostOf(drag.card);
      drag.drawn = drawnAt(drag.table);
      if (!drag.table.querySelector(".picking")) send(drag.card, { choose: [drag.card.dataset.thing] });
    }
    drag.ghost.style.translate = `${clientX - drag.x}px ${clientY - drag.y}px`;
  });

  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ clientX, clientY }) => {
      if (drag?.ghost && type === "pointerup") {
        const things = thingsAt(document.elementFromPoint(clientX, clientY));
        send(drag.table, { drawn: drag.drawn, dragged: drag.card.dataset.thing, things });
        isSpent = true;
      }
      drag?.ghost?.remove();
      drag = null;
    });
  }

  addEventListener("keydown", (event) => {
    isSpent = false;
    lastKeyOn = event.target.closest?.(".table button, .curtain button");
    if (lastKeyOn && event.repeat && event.key === "Enter") event.preventDefault(); // a held key would play on, or lift a curtain
    const table = document.querySelector(".table .felt");
    if (event.key === "Escape" && table && !document.querySelector(".q-dialog, .q-menu")) send(table, { do: "cancel" });
  }, true);

  // The table is drawn anew after every change, which would drop a keyboard's focus. This puts it back.
  new MutationObserver(() => {
    if (!lastKeyOn || document.activeElement !== document.body) return;
    const find = (selector) => document.querySelector(`.table ${selector}`);
    const { thing, gesture } = lastKeyOn.dataset;
    const same = gesture?.includes('"pile"') ? find(`[data-gesture="${CSS.escape(gesture)}"]`) : thing && find(".picking") && find(`[data-thing="${CSS.escape(thing)}"]`);
    const firstMove = find(".choices .moves button");
    const wanted = same || (find(".chosen") || find(".picking") ? firstMove || find(".chosen") : find(".held .card.legal") || firstMove);
    (wanted || find(".result button") || document.querySelector(".curtain button"))?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
})();
