// Colours are [red, green, blue].

const CLASSES = [
  [47, 111, 223], [240, 124, 36], [24, 160, 112], [204, 62, 140], [128, 88, 212], [190, 160, 20],
  [20, 164, 196], [208, 52, 52], [134, 94, 60], [110, 122, 140], [124, 180, 50], [36, 52, 120],
];
const NEUTRAL = [214, 216, 222];

export const css = (colour) => `rgb(${colour.join(" ")})`;

/** The least and the greatest target of a regression. */
export function targetRange({ points }) {
  const values = points.map((point) => point.label);
  return [Math.min(...values), Math.max(...values)];
}

/** Label -> colour; a quantity runs from the first colour to the second. */
export function palette(data) {
  if (data.labels) return (label) => CLASSES[data.labels.indexOf(label)] ?? NEUTRAL;
  const [low, high] = targetRange(data);
  return (value) => {
    const lean = (2 * (value - low)) / (high - low || 1) - 1;
    const end = CLASSES[lean < 0 ? 0 : 1];
    return NEUTRAL.map((from, at) => Math.round(from + (end[at] - from) * Math.min(1, Math.abs(lean))));
  };
}
