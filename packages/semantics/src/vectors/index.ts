import type { Component } from '@sumwright/core';

export const vectorsComponents: readonly Component[] = [];
