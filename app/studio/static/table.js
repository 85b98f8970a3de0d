// Turns clicks, drags and keys on a table into gestures, which TableView follows.
(() => {
  const DRAG_BEGINS = 8; // pixels
  let drag = null;
  let hasDropped = false; // a drop is followed by a click, which means nothing
  let lastKeyOn = null;

  function send(element, gesture) {
    const table = element.closest(".table");
    const drawn = Number(table.querySelector(".felt")?.dataset.drawn);
    table.dispatchEvent(new CustomEvent("gesture", { detail: { drawn, ...gesture } }));
  }

  // From the inside out: a card, its cell, and its player.
  function thingsAt(element) {
    const thing = element?.closest("[data-thing]");
    return thing ? [thing.dataset.thing, ...thingsAt(thing.parentElement)] : [];
  }

  addEventListener("click", ({ target, detail }) => {
    if (!target.closest?.(".table") || detail > 1 || hasDropped) return; // a double click is one gesture
    const button = target.closest("[data-gesture]");
    const isUnexplained = button?.dataset.handles && button.querySelector("small")?.checkVisibility() === false;
    if (isUnexplained) send(button, { choose: JSON.parse(button.dataset.handles) }); // what it does is shown first
    else if (button) send(button, JSON.parse(button.dataset.gesture));
    else if (target.closest(".board") && !target.closest(".ending")) send(target, { things: thingsAt(target) });
    else target.closest(".telling")?.toggleAttribute("data-open");
  });

  addEventListener("pointerdown", (event) => {
    const card = event.button === 0 && event.target.closest?.(".table .card.legal");
    drag = card ? { card, table: card.closest(".table"), x: event.clientX, y: event.clientY } : null;
    lastKeyOn = null;
    hasDropped = false;
  }, true);

  addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!drag || (!drag.ghost && Math.hypot(clientX - drag.x, clientY - drag.y) < DRAG_BEGINS)) return;
    if (!drag.ghost) {
      drag.ghost = ghostOf(drag.card);
      drag.drawn = Number(drag.table.querySelector(".felt").dataset.drawn);
      if (!drag.card.closest(".table").querySelector(".picking")) send(drag.card, { choose: [drag.card.dataset.thing] });
    }
    drag.ghost.style.translate = `${clientX - drag.x}px ${clientY - drag.y}px`;
  });

  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ clientX, clientY }) => {
      if (drag?.ghost && type === "pointerup") {
        const things = thingsAt(document.elementFromPoint(clientX, clientY));
        send(drag.table, { drawn: drag.drawn, dragged: drag.card.dataset.thing, things });
        hasDropped = true;
      }
      drag?.ghost?.remove();
      drag = null;
    });
  }

  addEventListener("keydown", (event) => {
    hasDropped = false;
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
