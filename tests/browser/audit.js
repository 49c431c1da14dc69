// Everything that is wrong with how the page sits on the screen, as a list of sentences.
({ mayScroll, smallest = 18 }) => {
  const SCROLLS_SIDEWAYS = ".panorama, .pack-row";
  const faults = [];
  const root = document.querySelector("#overlay:not([hidden])") ?? document.body;
  const page = document.documentElement;
  const name = (element) => `${element.tagName}#${element.id}.${element.className} "${element.textContent.replace(/\s+/g, " ").trim().slice(0, 24)}"`;
  const inside = (box, outer, slack = 1) =>
    box.left >= outer.left - slack && box.right <= outer.right + slack && box.top >= outer.top - slack && box.bottom <= outer.bottom + slack;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const forScreenReaders = (element) => ancestors(element).some((each) => getComputedStyle(each).position === "absolute" && each.offsetWidth <= 1);
  const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !forScreenReaders(element);
  const eachPair = (items, check) => items.forEach((a, n) => items.slice(n + 1).forEach((b) => check(a, b)));
  const screen = { left: 0, right: innerWidth, top: mayScroll ? -Infinity : 0, bottom: mayScroll ? Infinity : innerHeight };

  if (page.scrollWidth > innerWidth) faults.push(`scrolls sideways: ${page.scrollWidth}`);
  if (!mayScroll && page.scrollHeight > innerHeight) faults.push(`scrolls: ${page.scrollHeight}`);

  const targets = [...root.querySelectorAll("a[href], button, summary, label, input[type=range]")].filter(shown);
  for (const target of targets) {
    const box = target.getBoundingClientRect();
    const inSentence = getComputedStyle(target).display === "inline";
    if (!inSentence && Math.min(box.width, box.height) < 43.9) faults.push(`small target ${box.width}x${box.height}: ${name(target)}`);
    if (!inside(box, screen) && !target.closest(SCROLLS_SIDEWAYS)) faults.push(`target off the screen: ${name(target)}`);
  }

  const regions = [...root.querySelectorAll(".strip, .seat, .bubble, .last, .pond-count, .own-seat .plate, .prompts .line, .prompts .button, .whom, .logo, .tool, .verdict, .arrival, .afterwards > *")];
  eachPair(regions.filter(shown), (a, b) => {
    if (overlap(a.getBoundingClientRect(), b.getBoundingClientRect())) faults.push(`overlap: ${name(a)} and ${name(b)}`);
  });

  // A question from someone else may lie over the bank, but not over your own move.
  for (const notice of [...root.querySelectorAll("#notices .notice")].filter(shown)) {
    for (const own of [...root.querySelectorAll(".prompts .line, .prompts .button, .stack, .bar .tool")].filter(shown)) {
      if (overlap(notice.getBoundingClientRect(), own.getBoundingClientRect())) faults.push(`overlap: ${name(notice)} and ${name(own)}`);
    }
  }

  // Cards overlap in a fan, but each leaves a finger's width, and shows every index and most of its creature.
  const stacks = [...root.querySelectorAll(".stack")].filter(shown);
  const boxOf = (element) => element.getBoundingClientRect();
  const share = (box, cover) => (overlap(box, cover) ? (Math.min(box.right, cover.right) - Math.max(box.left, cover.left)) * (Math.min(box.bottom, cover.bottom) - Math.max(box.top, cover.top)) / (box.width * box.height) : 0);
  eachPair(stacks, (a, b) => {
    const [under, over] = [boxOf(a), boxOf(b)];
    if (a.querySelector(".pack-card")) return overlap(under, over) && faults.push(`overlap: ${name(a)} and ${name(b)}`);
    if (Math.abs(under.bottom - over.bottom) < under.width / 2 && Math.abs(over.left - under.left) < 43.9) faults.push(`small target in the fan: ${name(a)}`);
    if (share(boxOf(a.querySelector(".held:last-child .creature")), over) > 0.42) faults.push(`creature hidden: ${name(a)}`);
    for (const index of a.querySelectorAll(".index")) if (share(boxOf(index), over) > 0.3) faults.push(`index hidden: ${name(a)}`);
  });
  for (const stack of stacks) {
    for (const other of [...root.querySelectorAll(".own-seat .plate, .prompts .line, .prompts .button")].filter(shown)) {
      if (share(boxOf(other), boxOf(stack)) > 0.03) faults.push(`overlap: ${name(stack)} and ${name(other)}`);
    }
  }
  const [question, answer] = [".question:not(.own) .bubble", ".answer .bubble"].map((each) => root.querySelector(each));
  if (question && answer && boxOf(answer).top < boxOf(question).bottom - 1) faults.push("the answer is not below its question");
  for (const score of root.querySelectorAll("[data-seat] [data-score]")) if (!shown(score)) faults.push("a score is hidden");

  // With Bigger, a whole seat is its plate.
  const plate = root.querySelector(".seat .plate")?.offsetWidth === 0 ? ".seat, .own-seat .plate" : ".plate";
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    // A pack's books lie overlapped on purpose.
    if (!walker.currentNode.data.trim() || !shown(element) || element.closest("textarea, .catch .pack-chip")) continue;
    // A full pond scrolls sideways.
    if (element.closest(SCROLLS_SIDEWAYS) && !inside(boxOf(element), screen)) continue;
    // What does not fit beside a seat is wrapped wholly out of sight.
    const shelf = element.closest(".catch-rank, .known, .parade");
    if (shelf && boxOf(element).top >= boxOf(shelf).bottom - 2) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < (element.closest("#hand") ? smallest : 18) - 0.05) faults.push(`small text ${size}: ${name(element)}`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    if (element.closest("#hand .pack-card") && !mayScroll && range.getClientRects().length > element.textContent.split(/[\s-]|(?=\p{Script=Han})/u).length) faults.push(`broken word: ${name(element)}`);
    const shortened = getComputedStyle(element).textOverflow === "ellipsis";
    const line = (shortened ? element : range).getBoundingClientRect();
    // A line's box is taller than its letters.
    const letters = { left: line.left, right: line.right, top: line.top + size * 0.25, bottom: line.bottom - size * 0.25 };
    const holders = ancestors(element).filter((each) => getComputedStyle(each).overflowY === "hidden" || each.matches(`${plate}, .bubble, .button, .card, .pack-card`));
    const scrolled = element.closest(".panel-body");
    if (!inside(letters, screen)) faults.push(`text off the screen: ${name(element)}`);
    for (const holder of holders.filter((each) => !scrolled || scrolled.contains(each))) {
      if (!inside(letters, holder.getBoundingClientRect())) faults.push(`text spills out of ${name(holder)}: ${name(element)}`);
    }
  }
  return faults;
};
