/** How many rows and columns a key moves by. Infinity is as far as the grid goes. */
export type Move = [rows: number, columns: number];

/** Where a key pressed in a cell's box takes the cursor, unless the box has its own use for it. */
export function moveFor(
  event: KeyboardEvent,
  box: HTMLInputElement,
  page: number,
): Move | undefined {
  const { key, shiftKey, altKey } = event;
  if (key === "Enter") return [shiftKey ? -1 : 1, 0];
  if (shiftKey || altKey) return undefined;

  const isFar = event.ctrlKey || event.metaKey;
  const reach = isFar ? Infinity : 1;
  const { selectionStart: start, selectionEnd: end, value } = box;
  const isAllSelected = start === 0 && end === value.length;
  const leavesLeft = isAllSelected || end === 0;
  const leavesRight = isAllSelected || start === value.length;
  const moves: Record<string, Move | false> = {
    ArrowUp: [-reach, 0],
    ArrowDown: [reach, 0],
    ArrowLeft: leavesLeft && [0, -reach],
    ArrowRight: leavesRight && [0, reach],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: isFar ? [-Infinity, -Infinity] : leavesLeft && [0, -Infinity],
    End: isFar ? [Infinity, Infinity] : leavesRight && [0, Infinity],
  };
  return moves[key] || undefined;
}
