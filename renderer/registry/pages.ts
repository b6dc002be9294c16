import AtSign from '@lucide/svelte/icons/at-sign';
import Briefcase from '@lucide/svelte/icons/briefcase';
import ChartColumn from '@lucide/svelte/icons/chart-column';
import Columns3 from '@lucide/svelte/icons/columns-3';
import FolderOpen from '@lucide/svelte/icons/folder-open';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Inbox from '@lucide/svelte/icons/inbox';
import ScanSearch from '@lucide/svelte/icons/scan-search';
import Settings from '@lucide/svelte/icons/settings';
import type { Component } from 'svelte';
import AccountAlerts from '../features/accounts/AccountAlerts.svelte';
import AccountsPage from '../features/accounts/AccountsPage.svelte';
import CasePanel from '../features/cases/CasePanel.svelte';
import CasesPage from '../features/cases/CasesPage.svelte';
import CheckPage from '../features/check/CheckPage.svelte';
import ComparePage from '../features/models/ComparePage.svelte';
import LearningPage from '../features/learning/LearningPage.svelte';
import OverviewPage from '../features/overview/OverviewPage.svelte';
import SettingsPage from '../features/settings/SettingsPage.svelte';
import SamplePanel from '../features/sources/SamplePanel.svelte';
import SourcesPage from '../features/sources/SourcesPage.svelte';
import TriagePage from '../features/triage/TriagePage.svelte';
import type { PageId } from '../state/navigation.svelte.ts';
import type { Icon } from '../ui/look.ts';

interface PageEntry {
  title: string;
  icon: Icon;
  component: Component;
  group: 'mail' | 'manage' | 'foot';
  /** Shows the welcome screen instead until something has been scanned. */
  needsMail?: boolean;
  /** About the user's own mail, so hidden while a case is open. */
  personal?: boolean;
}

/** In the sidebar's order. */
export const pages: Record<PageId, PageEntry> = {
  overview: {
    title: 'Overview',
    icon: ChartColumn,
    component: OverviewPage,
    group: 'mail',
    needsMail: true,
  },
  messages: {
    title: 'Messages',
    icon: Inbox,
    component: TriagePage,
    group: 'mail',
    needsMail: true,
  },
  check: { title: 'Check a message', icon: ScanSearch, component: CheckPage, group: 'mail' },
  accounts: {
    title: 'Accounts',
    icon: AtSign,
    component: AccountsPage,
    personal: true,
    group: 'manage',
  },
  sources: { title: 'Sources', icon: FolderOpen, component: SourcesPage, group: 'manage' },
  cases: { title: 'Cases', icon: Briefcase, component: CasesPage, group: 'manage' },
  compare: { title: 'Compare models', icon: Columns3, component: ComparePage, group: 'manage' },
  learning: {
    title: 'Learning',
    icon: GraduationCap,
    component: LearningPage,
    personal: true,
    group: 'manage',
  },
  settings: { title: 'Settings', icon: Settings, component: SettingsPage, group: 'foot' },
};

/** State that must stay in sight on every page, at the foot of the sidebar. */
export const sidebarPanels: Component[] = [CasePanel, AccountAlerts, SamplePanel];
