import type { Component } from '@sumwright/core';

export const storiesComponents: readonly Component[] = [];
