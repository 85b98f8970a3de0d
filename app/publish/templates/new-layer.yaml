# yaml-language-server: $schema={{ schema }}
# To use a line below, delete the "# " at its start, and at the start of the heading above it.
language: 1
layer: {{ "event" if is_event else "auxiliary" }}
name: {{ name }}
title: {{ title }}
game: {{ game }}
{% if layers %}
with: [{{ layers | join(", ") }}]
{% elif modes %}
# with: [{{ modes[0] }}]  # modes to play with, of: {{ modes | join(", ") }}
{% endif %}
{% if is_event %}
stages: [swiss, final]

# tournament:
#   swiss: {pairing: swiss, rounds: 4, minutes: 50}  # or: round robin, pods
#   final: {pairing: elimination, players: 4}

# applies:
#   from: 2027-01-09 10:00
#   until: 2027-01-09
#   site: Main Hall
{% endif %}
{% if settings %}

# settings:
{% for line, says in settings %}
#   {{ ("%-32s  # %s" % (line, says)) if says else line }}
{% endfor %}
{% endif %}
{% if rules %}

# disable:
{% for line, says in rules %}
#   - {{ ("%-30s  # %s" % (line, says)) if says else line }}
{% endfor %}
{% endif %}
{% if card and is_event %}

# ban:
#   - {{ card }}
{% if has_decks %}

# limit:
#   {{ card }}: 1
{% endif %}
{% endif %}
{% if is_event %}

# time:
#   extra_turns: 5
#   then: [{{ tie_break }}draw]
{% endif %}
{% if is_event or sentences %}

# rules:  # in your own words. To try one: goldenrule say {{ game }} "SENTENCE"
{% for sentence in sentences %}
#   - {{ sentence }}
{% endfor %}
{% if is_event %}
#   - judge: Cards must be sleeved.
{% endif %}
{% endif %}
