// The kernels on offer, and the reading of one that is typed.

export const KERNELS = {
  "Gaussian (rbf)": '{"type": "rbf", "sigma": 1}',
  Linear: "linear",
  Polynomial: '{"type": "poly", "degree": 3, "coef0": 1}',
  Matérn: '{"type": "matern", "nu": 1.5, "length_scale": 1}',
  "Laplace, as a formula": "exp(-dist(x, y) / sigma)",
  "Cauchy, as a formula": "1 / (1 + sqdist(x, y) / sigma**2)",
  "Gaussian plus linear": '{"type": "sum", "kernels": [{"type": "rbf", "sigma": 1}, "linear"]}',
  "Feature map": '{"type": "feature_map", "features": ["x[0]", "x[1]", "x[0] * x[1]"]}',
};

const WIDTH = /("(?:sigma|length_scale)"\s*:\s*)(\d+(?:\.\d+)?(?:e[+-]?\d+)?)/i;
const isJson = (text) => /^\s*[{"]/.test(text);

export const takesSigma = (text) => (isJson(text) ? WIDTH : /\bsigma\b/).test(text);

/** The first width written in JSON, which is the one that the slider stands for. */
export const writtenSigma = (text) => Number(WIDTH.exec(text)?.[2]);

export const withSigma = (text, sigma) => text.replace(WIDTH, (_, key) => key + sigma);

export function readKernel(text, sigma) {
  if (/^\s*\w*\s*$/.test(text)) return text.trim();
  if (!isJson(text)) return { type: "formula", formula: text.trim(), ...(takesSigma(text) && { params: { sigma } }) };
  try {
    return JSON.parse(text);
  } catch (error) {
    throw Object.assign(new Error(`The kernel is not valid JSON: ${error.message}`), { field: "kernel" });
  }
}
