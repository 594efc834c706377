// Marching squares.

/** The pairs of grid edges that the zero line joins. An edge is 2 * its first node, plus 1 if it runs down. */
function crossings(values, size) {
  const pairs = [];
  for (let row = 0; row < size - 1; row++) {
    for (let node = row * size; node < (row + 1) * size - 1; node++) {
      const above = [node, node + 1, node + size + 1, node + size].map((corner) => values[corner] > 0);
      const edges = [2 * node, 2 * node + 3, 2 * (node + size), 2 * node + 1];
      const cut = edges.filter((_, side) => above[side] !== above[(side + 1) % 4]);
      while (cut.length) pairs.push(cut.splice(0, 2));
    }
  }
  return pairs;
}

/** An SVG path along the zeros of `values`, which lie at the centres of size x size cells that fill `extent`. */
export function zeroLine(values, size, extent) {
  const place = (edge) => {
    const [node, down] = [edge >> 1, edge & 1];
    const part = values[node] / (values[node] - values[node + (down ? size : 1)]);
    const cell = [(node % size) + (down ? 0 : part), Math.floor(node / size) + (down ? part : 0)];
    return cell.map((at) => (((at + 0.5) * extent) / size).toFixed(1)).join(" ");
  };
  const joined = new Map();
  for (const pair of crossings(values, size)) {
    for (const side of [0, 1]) joined.set(pair[side], (joined.get(pair[side]) ?? new Set()).add(pair[1 - side]));
  }
  // Dashes need whole lines, so pieces are chained: open lines from an end, and then the loops.
  let path = "";
  for (let edge of [...joined.keys()].sort((a, b) => joined.get(a).size - joined.get(b).size)) {
    if (joined.get(edge).size) path += `M${place(edge)}`;
    while (joined.get(edge).size) {
      const [next] = joined.get(edge);
      joined.get(edge).delete(next);
      joined.get(next).delete(edge);
      path += `L${place((edge = next))}`;
    }
  }
  return path;
}
