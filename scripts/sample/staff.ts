import { office } from './compose.ts';

/** The invented people of Alderwick Surveyors. */
export const helen = `Helen Marsh <helen@${office}>`;
export const priya = `Priya Nair <priya@${office}>`;
export const tom = `Tom Okafor <tom@${office}>`;
export const accounts = `Accounts <accounts@${office}>`;
export const supplier = 'Daniel Reeve <daniel@brightwellprint.example>';
