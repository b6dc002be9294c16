<script lang="ts">
  import Card from '../../ui/Card.svelte';
  import EntryList from './EntryList.svelte';
</script>

<Card title="Senders">
  <EntryList
    setting="trusted"
    kind="address or domain"
    label="Trusted senders"
    hint="Trust applies only when your mail server confirms that the message came from them."
  />
  <EntryList
    setting="blocked"
    kind="address or domain"
    label="Blocked senders"
    hint="Their mail is never called legitimate."
  />
</Card>
