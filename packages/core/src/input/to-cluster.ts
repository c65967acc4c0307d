import * as z from 'zod';
import { validate } from '../validation.js';
import { type Cluster, clusterSchema } from './cluster.js';

const schema = clusterSchema.extend({
  documents: z.custom<Cluster['documents']>(Array.isArray, 'expected a list of documents'),
});

/** Checks a caller's cluster. Its documents stay the same list, to be checked when they are read. */
export const toCluster = <Given extends Cluster>(given: Given): Given => ({
  ...given,
  ...validate(schema, given, 'It is not a cluster'),
});
