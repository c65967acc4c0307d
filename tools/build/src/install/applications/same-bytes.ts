import assert from 'node:assert/strict';

export function assertSameBytes(where: string, actual: string, underNode: string): void {
  const at = actual.split('').findIndex((character, index) => character !== underNode[index]);
  const near = (text: string) => text.slice(Math.max(at - 200, 0), at + 50);
  assert.ok(actual === underNode, `${where} gives\n${near(actual)}\nand Node\n${near(underNode)}`);
  console.log(`${where}: the same bytes as under Node`);
}
