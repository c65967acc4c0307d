/** The CNN articles that the trees learn single documents from: one in sixteen. */
export const isTrainingArticle = (id: string): boolean => id.startsWith('cnn-') && id.endsWith('0');

/** QMSum's meetings that are kept for measuring. Those of one project team stay together. */
export const isHeldOutMeeting = (id: string): boolean =>
  /^qmsum-(?:IS1006|TS3009|Bro|covid_6|education_1[08])/.test(id);
