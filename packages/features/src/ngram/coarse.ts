/** For a figure of the whole cluster: from a fine one, the trees would learn clusters by heart. */
export const coarse = (value: number, step: number) => Math.round(value / step);
