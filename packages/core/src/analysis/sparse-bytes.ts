/** A layer's values, which take no room until one is not 0. */
export class SparseBytes {
  private bytes: Uint8Array = new Uint8Array(0);

  set(at: number, value: number): void {
    if (at >= this.bytes.length) this.bytes = this.toBytes(2 * at + 1024);
    this.bytes[at] = value;
  }

  toBytes(length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    bytes.set(this.bytes.subarray(0, length));
    return bytes;
  }
}
