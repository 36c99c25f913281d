// The map: pan and zoom by touch, mouse or keys, and a space's details on a tap.

const CLOSEST = 14; // times the whole map's scale
const SLOP = 8; // pixels that a finger may slide and still tap
const LEGIBLE = 1.1; // pixels to a unit of the map, at which it opens
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class BoardMap {
  #pointers = new Map();
  #slid = 0;
  #marks = { lit: [], chosen: [] };

  constructor(root, onTap = () => {}) {
    this.root = root;
    this.onTap = onTap;
    this.viewport = root.querySelector(".viewport");
    this.spaces = JSON.parse(root.querySelector("#spaces").textContent);
    this.show(this.viewport.querySelector("img").getAttribute("src"));
  }

  /** Replace the picture, and keep the view. If it cannot be had, the old one stays. */
  async show(source) {
    if (source === this.source) return;
    this.source = source;
    const response = await fetch(source).catch(() => null);
    const text = response?.ok && (await response.text());
    if (!text || source !== this.source) return;
    const isFirst = !this.svg;
    this.svg = document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);
    const { width, height } = this.svg.viewBox.baseVal;
    this.whole = { width, height };
    this.viewport.replaceChildren(this.svg);
    if (isFirst) this.#start();
    this.#draw();
    this.mark({});
  }

  /** Give `lit` or `chosen` to these spaces, and to no others. */
  mark(marks) {
    Object.assign(this.#marks, marks);
    for (const shape of this.#shapes()) {
      for (const [name, spaces] of Object.entries(this.#marks)) {
        shape.classList.toggle(name, spaces.includes(shape.dataset.space));
      }
    }
  }

  centre(space) {
    const shape = this.#shapes().find((each) => each.dataset.space === space);
    if (!shape) return;
    const { x, y, width, height } = shape.getBBox();
    if (width > this.whole.width / 2) return; // it lies across both edges
    Object.assign(this.view, { x: x + width / 2, y: y + height / 2 });
    this.#draw();
  }

  describe(space) {
    const name = Object.assign(document.createElement("b"), { textContent: space });
    this.root.querySelector(".details").replaceChildren(name, ` ${this.spaces[space].join(" · ")}`);
  }

  #shapes() {
    return [...(this.svg?.querySelectorAll("[data-space]") ?? [])];
  }

  #start() {
    const { viewport, whole } = this;
    this.view = { x: whole.width / 2, y: whole.height / 2, zoom: 1 };
    this.view.zoom = clamp(LEGIBLE / this.#scale, 1, CLOSEST);
    this.centre(this.root.dataset.focus);
    for (const part of this.root.querySelectorAll("[hidden]")) part.hidden = false;
    for (const button of this.root.querySelectorAll("[data-zoom]")) {
      button.addEventListener("click", () => this.#zoom(Number(button.dataset.zoom)));
    }
    Object.assign(viewport, { tabIndex: 0, role: "group", ariaLabel: "Arrow keys pan, + and - zoom, Enter picks the middle" });
    viewport.addEventListener("keydown", (event) => this.#key(event));
    viewport.addEventListener("pointerdown", (event) => this.#press(event));
    viewport.addEventListener("click", (event) => this.#slid < SLOP && this.#tap(event.clientX, event.clientY));
    viewport.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, event);
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    new ResizeObserver(() => this.#draw()).observe(viewport);
  }

  /** Pixels to a unit of the map. */
  get #scale() {
    const { clientWidth, clientHeight } = this.viewport;
    return this.view.zoom * Math.min(clientWidth / this.whole.width, clientHeight / this.whole.height);
  }

  get #middle() {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  #draw() {
    if (!(this.#scale > 0)) return; // it has no size for a moment, and dividing by that would lose the view
    const { view, whole } = this;
    const [width, height] = [this.viewport.clientWidth / this.#scale, this.viewport.clientHeight / this.#scale];
    const within = (middle, seen, all) => (seen >= all ? all / 2 : clamp(middle, seen / 2, all - seen / 2));
    view.x = within(view.x, width, whole.width);
    view.y = within(view.y, height, whole.height);
    this.svg.setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height].join(" "));
  }

  #pan(right, down) {
    this.view.x -= right / this.#scale;
    this.view.y -= down / this.#scale;
    this.#draw();
  }

  /** What is under `about` stays there. */
  #zoom(factor, about = this.#middle) {
    const before = this.view.zoom;
    this.view.zoom = clamp(before * factor, 1, CLOSEST);
    const drift = 1 - this.view.zoom / before;
    this.#pan((about.clientX - this.#middle.clientX) * drift, (about.clientY - this.#middle.clientY) * drift);
  }

  #press(event) {
    this.#pointers.set(event.pointerId, event);
    this.#slid = this.#pointers.size > 1 ? SLOP : 0;
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    this.#pointers.set(event.pointerId, event);
    const gap = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const other = [...this.#pointers.values()].find((each) => each !== event);
    this.#slid += gap(event, last);
    if (other) this.#zoom(gap(event, other) / (gap(last, other) || 1), other);
    else this.#pan(event.clientX - last.clientX, event.clientY - last.clientY);
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) this.#pan(...ARROWS[event.key].map((way) => way * 50));
    else if (["+", "=", "-"].includes(event.key)) this.#zoom(event.key === "-" ? 1 / 1.4 : 1.4);
    else if (event.key === "Enter") this.#tap(this.#middle.clientX, this.#middle.clientY);
    else return;
    event.preventDefault();
  }

  #tap(x, y) {
    const space = document.elementFromPoint(x, y)?.dataset.space;
    if (!space) return;
    this.describe(space);
    this.onTap(space);
  }
}
