import type { Component } from 'svelte';
import HardwareSection from '../features/models/HardwareSection.svelte';
import ModelSection from '../features/models/ModelSection.svelte';
import AppearanceSection from '../features/settings/AppearanceSection.svelte';
import DataSection from '../features/settings/DataSection.svelte';
import OfficeSection from '../features/settings/OfficeSection.svelte';
import SendersSection from '../features/settings/SendersSection.svelte';
import SensitivitySection from '../features/settings/SensitivitySection.svelte';

/** Each tab of Settings is a column of components that each draw a `Card`. */
export const settingsTabs: Record<string, Component[]> = {
  Detection: [SensitivitySection],
  People: [OfficeSection, SendersSection],
  Models: [ModelSection, HardwareSection],
  General: [AppearanceSection, DataSection],
};
