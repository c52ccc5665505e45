module: baker
per: player
group: job
