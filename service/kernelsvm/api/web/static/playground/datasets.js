// A data set is {points: [{at: [across, up], label}], labels, axes, frame: [[low, high], [low, high]], scale}.
// `labels` is null where the target is a quantity.

const POINTS = 120;
const REACH = 2.5;

/** Uniform numbers that are the same at each visit (Park and Miller's generator). */
function seeded(state = 20240607) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

// Each gives a point of class `side`, a fraction `t` of the way through that class, and its noise.
const SHAPES = {
  xor: (side, t) => (t < 0.5 ? [1, side ? -1 : 1, 0.42] : [-1, side ? 1 : -1, 0.42]),
  moons: (side, t) => {
    const sign = side ? -1 : 1;
    return [sign * (1.3 * Math.cos(Math.PI * t) - 0.65), sign * (1.5 * Math.sin(Math.PI * t) - 0.35), 0.22];
  },
  circles: (side, t) => {
    const radius = side ? 0.7 : 1.7;
    return [radius * Math.cos(2 * Math.PI * t), radius * Math.sin(2 * Math.PI * t), 0.2];
  },
};

/** For while there is nothing to show. */
export const nothing = () => ({ ...preset("blank"), labels: [], axes: ["", ""] });

export function preset(name) {
  const uniform = seeded();
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const labels = ["A", "B", "C"];
  const points = Array.from({ length: name in SHAPES ? POINTS : 0 }, (_, index) => {
    const [across, up, noise] = SHAPES[name](index % 2, index / POINTS);
    return { at: [across, up].map((centre) => +(centre + noise * normal()).toFixed(2)), label: labels[index % 2] };
  });
  // Unscaled, so that sigma is in the units of the axes.
  return { points, labels, axes: ["x1", "x2"], frame: [[-REACH, REACH], [-REACH, REACH]], scale: "none" };
}
