module: miller
per: player
group: job
