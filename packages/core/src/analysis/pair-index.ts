/** Gives ids 0, 1, 2... to pairs of non-negative integers, by open addressing. */
export class PairIndex {
  size = 0;
  readonly left: Int32Array;
  readonly right: Int32Array;
  /** An id plus one; 0 is an empty slot. */
  private readonly slots: Int32Array;

  /** `capacity` is the most distinct pairs that will be added. */
  constructor(capacity: number) {
    this.left = new Int32Array(capacity);
    this.right = new Int32Array(capacity);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(capacity * 1.5 + 2)));
  }

  /** The pair's id, or -1. */
  find(left: number, right: number): number {
    return this.slots[this.slotOf(left, right)] - 1;
  }

  add(left: number, right: number): number {
    const slot = this.slotOf(left, right);
    if (this.slots[slot] === 0) {
      this.left[this.size] = left;
      this.right[this.size] = right;
      this.slots[slot] = ++this.size;
    }
    return this.slots[slot] - 1;
  }

  private slotOf(left: number, right: number): number {
    const mask = this.slots.length - 1;
    const hash = Math.imul(Math.imul(left, 0x9e3779b1) ^ right, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const id = this.slots[slot] - 1;
      if (id < 0 || (this.left[id] === left && this.right[id] === right)) return slot;
    }
  }
}
