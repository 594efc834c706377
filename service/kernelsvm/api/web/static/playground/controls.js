// The kernel, C and sigma, kept in step with each other.

import { byId, html } from "../shared/dom.js";
import { KERNELS, readKernel, takesSigma, withSigma, writtenSigma } from "./kernels.js";

const TYPING_PAUSE_MILLISECONDS = 350;
const [choice, text, cost, sigma] = ["kernel-choice", "kernel", "cost", "sigma"].map(byId);

/** The sliders are logarithmic. */
const valueOf = (slider) => +(10 ** slider.value).toPrecision(2);

function showValues() {
  sigma.disabled = !takesSigma(text.value);
  byId("cost-value").value = valueOf(cost);
  byId("sigma-value").value = sigma.disabled ? "unused" : writtenSigma(text.value) || valueOf(sigma);
  for (const slider of [cost, sigma]) slider.setAttribute("aria-valuetext", byId(`${slider.id}-value`).value);
}

export const savedControls = () => [choice, text, cost, sigma].map((control) => control.value);

export const parameters = () => ({ kernel: readKernel(text.value, valueOf(sigma)), C: valueOf(cost) });

export function watchControls(saved, onChange) {
  const setKernel = (written) => {
    text.value = withSigma(written, valueOf(sigma));
    showValues();
    onChange();
  };
  const own = html("option", { hidden: "" }, "Your own");
  choice.append(...Object.keys(KERNELS).map((name) => html("option", {}, name)), own);
  choice.onchange = () => setKernel(KERNELS[choice.value]);
  sigma.oninput = () => setKernel(text.value);
  cost.oninput = () => {
    showValues();
    onChange();
  };
  let pause;
  text.oninput = () => {
    own.selected = true;
    if (writtenSigma(text.value)) sigma.value = Math.log10(writtenSigma(text.value));
    showValues();
    clearTimeout(pause);
    pause = setTimeout(onChange, TYPING_PAUSE_MILLISECONDS);
  };
  if (saved) [choice.value, text.value, cost.value, sigma.value] = saved;
  setKernel(saved ? text.value : KERNELS[choice.value]);
}
