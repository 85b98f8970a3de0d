// Sizes a table's cards to the window, keeps its scrolling across redraws, and moves its cards visibly.

// A copy of a card that lies over it, and takes no clicks.
function ghostOf(card, at = card.getBoundingClientRect()) {
  const ghost = card.cloneNode(true);
  ghost.className = `card ghost${card.matches(".back") ? " back" : ""}`;
  ghost.inert = true;
  for (const name of ["data-thing", "data-name", "aria-label"]) ghost.removeAttribute(name);
  ghost.style.setProperty("--w", `${at.width}px`);
  Object.assign(ghost.style, { left: `${at.left}px`, top: `${at.top}px`, height: `${at.height}px`, visibility: "" });
  return document.body.appendChild(ghost);
}

(() => {
  const RATIO = 1.36; // of a card's height to its width
  const [NARROWEST, READABLE, LOWEST, TALLEST] = [38, 62, 52, 136]; // pixels
  const [FLIGHT, BETWEEN_WAVES, LINGERING, ALL_WAVES] = [380, 170, 900, 1400]; // milliseconds
  const [TIGHTEST_WITH_EFFECTS, TIGHTEST] = [2, 7]; // the steps are in table_side.css
  let [felt, choices] = [null, null];
  let height = 0;
  let before = { drawn: null, fromTheEnd: 0, cards: [] };

  function largest(low, high, fits) {
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      [low, high] = fits(middle) ? [middle, high] : [low, middle - 1];
    }
    return low;
  }

  // When room is short, cards get squat before they get too narrow for their names.
  function fit(table, mayGrow) {
    const resize = (width, height) => Object.entries({ "--w": `${width}px`, "--ratio": height / width }).forEach((pair) => table.style.setProperty(...pair));
    const widest = largest(NARROWEST, TALLEST / RATIO, (width) => (resize(width, width), felt.scrollWidth <= felt.clientWidth));
    const fits = (height) => {
      resize(Math.min(Math.max(height / RATIO, READABLE), widest), height);
      return felt.scrollHeight <= felt.clientHeight && felt.scrollWidth <= felt.clientWidth;
    };
    const best = largest(LOWEST, Math.floor(widest * RATIO), fits);
    height = best > height && (!mayGrow || best < height * 1.2) ? height : best; // cards that grew at every chance would be restless
    fits(height);
  }

  function tighten() {
    const menu = choices.querySelector(".menu");
    const overflows = () => menu?.lastElementChild && menu.getBoundingClientRect().bottom > choices.getBoundingClientRect().bottom;
    choices.dataset.tight = "";
    const tightest = "chosen" in choices.dataset ? TIGHTEST_WITH_EFFECTS : TIGHTEST;
    for (let step = 1; step <= tightest && overflows(); step++) choices.dataset.tight += ` ${step}`;
  }

  function placeBubble(table) {
    const bubble = table.querySelector(".bubble");
    const beside = bubble && table.querySelector(`[data-thing="${CSS.escape(bubble.dataset.beside)}"]`);
    if (!beside) return bubble?.remove();
    const [at, size, room] = [beside, bubble, felt].map((each) => each.getBoundingClientRect());
    const centred = Math.max(room.left + 4, Math.min(at.left + (at.width - size.width) / 2, room.right - size.width - 4));
    const places = [[centred, at.top - size.height - 8], [centred, at.bottom + 8], [at.right + 8, at.top], [at.left - size.width - 8, at.top]];
    const inTheWay = [...table.querySelectorAll(".target, .card[data-name]")].map((each) => each.getBoundingClientRect());
    const isClear = ([x, y]) =>
      x >= room.left && y >= room.top && x + size.width <= room.right && y + size.height <= room.bottom &&
      !inTheWay.some((each) => x < each.right && each.left < x + size.width && y < each.bottom && each.top < y + size.height);
    const place = places.find(isClear); // over a card, it would take a click that was meant for that
    if (place) Object.assign(bubble.style, { left: `${place[0]}px`, top: `${place[1]}px` });
    bubble.style.visibility = place ? "" : "hidden";
  }

  function cardsOnShow() {
    return [...felt.querySelectorAll(".card:not(.empty)")].map((card) => {
      const holder = card.closest("[data-zone], [data-swept]");
      return { card, zone: holder?.dataset.zone ?? holder?.dataset.swept, isSwept: Boolean(holder?.dataset.swept), name: card.dataset.name ?? null, at: card.getBoundingClientRect() };
    });
  }

  // Takes the card of that name out of a list of those that were on show, or else gives where its zone is.
  function claim(cards, zone, name, isSwept = false) {
    const index = cards.findLastIndex((each) => each.zone === zone && each.name === name && each.isSwept === isSwept);
    if (index >= 0) return cards.splice(index, 1)[0];
    const place = [...felt.querySelectorAll(`[data-zone="${CSS.escape(zone)}"] .card`)].pop();
    return place && { at: place.getBoundingClientRect() };
  }

  function fly(flights, was, now) {
    const waves = (flights.at(-1)?.wave ?? 0) + 1;
    for (const { card, source, destination, wave } of flights) {
      const isSwept = (zone) => now.some((each) => each.zone === zone && each.name === card && each.isSwept);
      const lingers = isSwept(source);
      const from = lingers ? claim([...now], source, card, true) : claim(was, source, card);
      const to = isSwept(destination) ? claim([...now], destination, card, true) : claim(now, destination, card);
      const model = [to?.card, from?.card].find((each) => each?.dataset.name) ?? to?.card ?? from?.card;
      if (!from || !to || !model) continue;
      const ghost = ghostOf(model, to.at);
      const delay = wave * Math.min(BETWEEN_WAVES, ALL_WAVES / waves) + (lingers ? LINGERING : 0);
      const start = { translate: `${from.at.left - to.at.left}px ${from.at.top - to.at.top}px`, scale: from.at.width / to.at.width, visibility: "visible" };
      ghost.style.visibility = "hidden";
      if (!lingers && to.card && !to.card.closest(".pile")) to.card.animate({ opacity: [0, 0] }, delay + FLIGHT);
      const flight = ghost.animate([start, { translate: "0 0", scale: 1, visibility: "visible" }], { duration: FLIGHT, delay, easing: "ease-in-out" });
      flight.onfinish = flight.oncancel = () => ghost.remove();
    }
  }

  function arrange() {
    const table = felt.closest(".table");
    const isNew = felt.dataset.drawn !== before.drawn;
    tighten();
    fit(table, isNew || innerWidth + innerHeight !== before.window);
    felt.scrollTop = felt.scrollHeight - felt.clientHeight - before.fromTheEnd;
    const lit = [...felt.querySelectorAll(".target")];
    const room = felt.getBoundingClientRect();
    const floor = felt.querySelector(".held").getBoundingClientRect().top;
    const inView = (each) => each.getBoundingClientRect().top >= room.top && each.getBoundingClientRect().bottom <= floor;
    if (lit.length && !lit.some(inView) && !lit[0].closest(".held")) lit[0].scrollIntoView({ block: "center" });
    placeBubble(table);
    table.toggleAttribute("data-scrolled", felt.scrollTop > 4);
    const now = cardsOnShow();
    if (isNew && !matchMedia("(prefers-reduced-motion)").matches) fly(JSON.parse(felt.dataset.flights), before.cards, [...now]);
    before = { ...before, drawn: felt.dataset.drawn, window: innerWidth + innerHeight, cards: now };
  }

  const resizing = new ResizeObserver(() => felt?.isConnected && arrange());
  new MutationObserver(() => {
    const drawn = [".table .felt", ".table .choices"].map((selector) => document.querySelector(selector));
    if (drawn[0] === felt && drawn[1] === choices) return;
    [felt, choices] = drawn;
    resizing.disconnect();
    if (!felt || !choices) return void (before = { ...before, cards: [] });
    arrange();
    resizing.observe(felt.parentElement);
    felt.onscroll = () => {
      before = { ...before, fromTheEnd: felt.scrollHeight - felt.clientHeight - felt.scrollTop, cards: cardsOnShow() };
      placeBubble(felt.closest(".table"));
      felt.closest(".table").toggleAttribute("data-scrolled", felt.scrollTop > 4);
    };
  }).observe(document.body, { childList: true, subtree: true });
})();
