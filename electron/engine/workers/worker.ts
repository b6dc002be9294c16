import { jobs } from '../analysis/jobs.ts';
import { serve } from './serve.ts';

serve(jobs);
