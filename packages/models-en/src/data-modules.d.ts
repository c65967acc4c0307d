/** The build writes a module for each file in data/, which holds it deflated, in base64. */
declare const modules: Readonly<Record<string, () => Promise<{ default: string }>>>;
export default modules;
