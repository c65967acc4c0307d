/** Makes one shipped file from a data folder. The same data always gives the same bytes. */
export interface Fitter {
  /** Its name in the `data` folder of models-en. */
  readonly file: string;
  fit(data: string): Promise<Uint8Array>;
}
