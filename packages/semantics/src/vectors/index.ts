import type { Component } from '@sumwright/core';
import { vectors } from './vectors.js';

export const vectorsComponents: readonly Component[] = [vectors];
