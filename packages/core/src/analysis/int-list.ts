/** A list of 32-bit integers that grows without boxing them. */
export class IntList {
  length = 0;
  private items: Int32Array;

  constructor(capacity = 256) {
    this.items = new Int32Array(Math.max(capacity, 16));
  }

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  at(index: number): number {
    return this.items[index];
  }

  toArray(): Int32Array {
    return this.items.slice(0, this.length);
  }
}
