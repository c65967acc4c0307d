/** Tests run the sources, which must compute what the bundles do. */
import * as functions from './functions.js';

Object.assign(Math, functions);
