# How the rules for either side read a sentence. signs.yaml explains the notation.

long_term:
  figures:
    - threshold: months
      term: term_months
      # Support that runs on after the end.
      unless: [terminate|expiry supply|repair vendor:must -term -during -renew>term -except]
      says: The initial term is {period}.

nda_one_way:
  favours: {party: discloser, over: recipient}
  presumed: [recipient must confidential not:share|only|retain|security -both -by_law -export]
  about: [confidential|one_way|recipient|discloser|data]
  harsh: [one_way confidential|agreement -both -not:one_way]
  fair: [public|known|independent|received|by_law|warrant, both -one_way -except -but -only]
  answers:
    - by: [both confidential|recipient|discloser|share -notice -terminate -assign -sole_remedy -licence -claim]
      even_so: [one_way|carve_out|no_duty, only definition, not>confidential]

nda_residuals:
  about: [memory|retain|train]
  harsh: [memory yes:may|not:liability|carve_out|no_consent|no_duty -not:may -not>memory]
  fair: [not:may|not>memory|retain>confidential -yes:may -carve_out, -memory -ip -train]

nda_non_compete:
  about: [compete|industry|exclusive|supply]
  harsh:
    - not:compete|not:industry must|not:may -use..confidential -share -carve_out -reverse_engineer -not..not
      -by_law
  fair:
    - use..confidential|share..confidential|carve_out|non_exclusive|no_duty -regardless -except -but
    - yes:may -not -except -but

nda_ip_assignment:
  about: [own|assign|licence ip|work|create|improve|heading:ip]
  harsh:
    - yes:assign ip|work|improve -agreement>consent -not -both:retain
    - recipient..create yes:own discloser -not -independent -retain
  fair:
    - not:assign|not:licence|not:own -yes:assign -yes:own -except
    - retain -assign -create -except -but
    - confidential own -create -assign -work -improve

nda_term:
  about: [forever|survive|expiry|term|terminate|has:period]
  never: [-has:period -confidential -agreement -survive -must -term -expiry -terminate -retain -not -data]
  harsh: [yes:forever confidential|agreement|survive -ip -has:period -licence -delete -personal -waive -claim]
  fair: [ip|delete|export|licence -forever, ip|personal has:period|only|except]
  figures:
    - threshold: months
      measure: months
      where:
        - confidential|heading:term survive|retain|expiry|after|term|renew -delete -export -notice -compete
          -engage -industry
      says: The duties last {period}.
    - threshold: short_months
      measure: months
      lower_is_worse: true
      where: [confidential survive|expiry|terminate -delete -export -notice -compete -engage -within]
      says: The duties last only {period}.
  beyond_figures: [forever -ip]
