export interface Block {
  kind: string;
  height: number;
  space_before: number;
  space_after: number;
  new_page: boolean;
}

export interface Piece {
  block: number;
  page: number;
  top: number;
  height: number;
}

const gapBefore = (blocks: Block[], at: number): number =>
  Math.max(blocks[at - 1].space_after, blocks[at].space_before);

function groupHeight(blocks: Block[], start: number): number {
  let total = blocks[start].height;
  for (let at = start + 1; at < blocks.length && !blocks[at].new_page; at++) {
    const { kind, height } = blocks[at];
    total += gapBefore(blocks, at) + (kind === "paragraph" && height >= 4 ? 2 : height);
    if (kind !== "heading") break;
  }
  return total;
}

export function paginate(blocks: Block[], pageHeight: number): Piece[] {
  const pieces: Piece[] = [];
  let page = 1;
  let top = 0;
  const turn = (): void => {
    page++;
    top = 0;
  };
  blocks.forEach((block, at) => {
    if (block.kind !== "paragraph" && block.height > pageHeight) throw new Error("a block is taller than a page");
    if (at > 0) {
      top += gapBefore(blocks, at);
      const group = block.kind === "heading" ? groupHeight(blocks, at) : Infinity;
      if (block.new_page || (group <= pageHeight && top + group > pageHeight)) turn();
    }
    let left = block.height;
    while (top + left > pageHeight) {
      const taken = Math.min(pageHeight - top, left - 2);
      if (block.kind === "paragraph" && taken >= 2) {
        pieces.push({ block: at, page, top, height: taken });
        left -= taken;
      }
      turn();
    }
    pieces.push({ block: at, page, top, height: left });
    top += left;
  });
  return pieces;
}
