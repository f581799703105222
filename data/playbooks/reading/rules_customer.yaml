# How the customer's rules read a sentence. signs.yaml explains the notation.

low_cap:
  trials_excused: true
  about: [liability|damages|sole_remedy|claim|heading:liability|heading:cap|cap]
  harsh:
    - vendor:not:liability|vendor:no_duty direct>indirect|indirect>direct|any_all>damages..direct -cap -both
  fair:
    - credit -liability -damages
    - credit uptime|outage|per_month -liability
    - customer's>liability|customer's>aggregate -vendor's -both -from_vendor -vendor
    - insurance|special_claim
    - cap..fees|cap..pay -has:period -has:money -has:percent -per_month -per_day -invoice -only
    - -cap -direct -has:period -fees -any_all -sole_remedy
  figures:
    - threshold: months
      measure: cap
      # A unit price or a budget is no cap.
      unless: [-liability -damages -claim -sole_remedy -fault -breach -heading:liability -vendor:pay -both]
      says: The cap is {figure}.
  answers:
    - by: [liability cap has:period|fees -trial]
      even_so:
        - direct>indirect
        - cap has:period|fees -special_claim
        - sole_remedy>terminate
  worse:
    cap incident|security|indemnify -carve_out -except -both: It covers even the gravest kinds of claim.
  never:
    - indirect -direct -cap -has:period -fees -any_all>damages
    - vendor's..unlimited

one_sided_cap:
  trials_excused: true
  about: [liability|damages|cap|unlimited|no_duty|carve_out]
  harsh:
    - vendor:not:liability|vendor:no_duty|vendor:yes:disclaim indirect -both -customer:not:liability
      -outside_product -suspend
    - vendor's..liability..cap|vendor's..cap..liability -both -customer's..liability -incident -indemnify
      -confidential -credit
    - customer's..liability..unlimited/carve_out|customer..unlimited -both:unlimited -vendor's..unlimited
      -not:unlimited -grave -indemnify -pay
    - carve_out..customer's/to_customer cap|liability -grave -indemnify -pay -confidential -vendor's -infringe
      -by_law
    - one_way cap|liability names:vendor -both -not:one_way -sole_remedy
  fair:
    - both -one_way -unlimited -carve_out -except -but -override -not:cap
    - outside_product|insolvent|infringe|sole_remedy|credit -indirect -cap -unlimited
    - grave|indemnify|confidential|incident carve_out|unlimited -one_way -any_all
    - vendor's..liability..unlimited -customer's
    - special_claim
  never:
    - -names:vendor -names:customer
    - both -names:vendor -one_way -carve_out -unlimited
    - special_claim -unlimited -one_way
    # A mutual exclusion that leaves the fees payable.
    - both:not:indirect carve_out..customer's..pay -unlimited -one_way -breach
    - liability>both -one_way -carve_out -unlimited -but
    - carve_out..liability>vendor's|carve_out..liability..vendor's|carve_out..vendor's>liability|vendor's>liability>unlimited
      -customer's
  answers:
    - by: [likewise -not:likewise -but -except, both has:no_subject -may -must]
      next_door: true
      even_so: [carve_out|unlimited|one_way]
    - by:
        - both>liability/aggregate/cap/not/must/pay..cap|both>cap|cap..both
          liability|damages|heading:liability -carve_out -one_way -insolvent -claim>consent
        - customer's>liability/aggregate..cap liability fees|has:period|both -vendor's -carve_out -unlimited
          -one_way -not:cap
        - likewise heading:liability -carve_out -one_way -not:likewise -consent -indemnify
      even_so: [carve_out|unlimited|one_way|not>cap names:customer|one_way|by_vendor -special_claim]
    - by: [both:not:indirect|both:disclaim|both:no_duty|customer:not:liability indirect -one_way]
      even_so: [cap|carve_out|unlimited|one_way]

broad_indemnity:
  about:
    - indemnify
    - heading:indemnify fault|regardless|claim|damages
    - customer:must|customer:liability|reimburse damages|claim|liability any_all|fault|regardless
      to_vendor|vendor's|by_vendor -waive -by_law
  harsh:
    - customer:yes:indemnify|customer:yes:reimburse regardless -not:regardless -except:fault
    - customer:yes:indemnify vendor's>fault|fault>by_vendor|fault>to_vendor|vendor>fault -not:fault
      -except:fault -narrow
    - customer:yes:indemnify claim|damages use_of|customer's>use|related>agreement related -narrow..fault
      -except:fault -use_of>service>breach
  fair:
    - use_of>service>breach -regardless -fault
    - vendor:indemnify|both:indemnify -customer:indemnify -customer:must -customer:liability -customer:pay
      -customer:cost -regardless
    - customer:not:indemnify|customer:no_duty -customer:yes:indemnify
    - except:fault|not:fault|narrow..fault -regardless
    - third_party infringe -any_all -regardless -fault -use_of -service
    - -any_all -regardless -fault -use_of -unlimited -defect
    - customer's>fault/breach|breach..customer's/by_customer -regardless -vendor's>fault -fault>by_vendor
      -use_of -vendor's>breach
    - carve_out|by_law -regardless -cap -any_all -use_of
    - customer's>data|data>supply>by_customer -regardless -fault -use_of -customer's>use
  never:
    - reimburse|at_cost -indemnify -damages -regardless -fault -claim..any_all
    - -names:vendor -indemnify -fault
    - waive -indemnify -reimburse -pay
    - customer:cooperate|survive -fault -any_all -cost -damages -pay -at_cost -reimburse
    - insurance -regardless -fault -heading:indemnify -third_party
    - -claim -damages -liability -fault -cost -regardless -any_all -penalty -heading:indemnify
  # Every claim that arises from using the service at all.
  presumed:
    - customer:yes:indemnify claim service related..use_of|related..customer's>use -narrow..fault
      -except:fault -use_of>service>breach -breach>use_of -not -both:indemnify -likewise -only
  answers:
    - by: [not|carve_out|no_duty fault -indemnify -regardless -discount]
      next_door: true
      even_so: [regardless|fault]
  worse:
    regardless fault: It applies even where the vendor is at fault.

renewal_lock:
  trials_excused: true
  about: [renew|heading:renew|automatic|not:notice|except:notice|before..expiry has:period|forever|per_year]
  fair:
    - -notice -before -renew -automatic
    - may..renew -automatic -except -terminate -only -notice
    - not:renew not:automatic -except
    - customer:may renew -automatic -except -notice -terminate -only
  figures:
    - threshold: notice_days
      term: renewal_notice_days
      unless:
        - vendor:must notice -customer:must -both -except -from_customer
        - -notice -before -renew -automatic -object -within -at_least
        - except..before..terminate|except..terminate..before -automatic -notice -object -at_least
        # An option to renew, and a right to leave at any time.
        - may..renew|discretion..renew -automatic -not -terminate -except:notice -object -only
        - terminate at_will|any_time may -automatic -not -only -except
      says: Stopping a renewal takes {period's} notice.
    - threshold: term_months
      term: renewal_term_months
      unless: [may|consent|only|no_duty|discretion -automatic -except, may>renew -automatic -vendor:may]
      says: Each renewal runs for {period}.
  beyond_figures: [override]
  never:
    - -has:period -forever -per_year
    - -renew -automatic -heading:renew -notice -object
    - consent|except..before..terminate|except..terminate..before -automatic -notice -object -renew..term
    # A plain initial term: "continues for" counts as `renew`. A long renewal is still found by its figure.
    - agreement..renew except..terminate..before|renew..term..term..renew -automatic -notice -object -not
      -override -forever -per_year -may -only -if -locked -fees -expiry -after..renew -writing
      -names:vendor -names:customer

price_increase:
  about:
    - increase|list_price|change|renew|discretion fees|list_price|has:percent|pay|discount|increase
    - heading:increase
  harsh:
    - yes:list_price renew|per_year -cap -lesser..list_price -list_price>lesser -fixed -may>buy -extra
    - vendor:may|may vendor:yes:increase|vendor:yes:change|yes:increase|change>by_vendor fees|increase -cap
      -has:percent -consent -inflation -not:increase -only -customer:may -but -use
    - yes:increase|yes:change fees discretion|unlimited|any_time -cap -consent -not -customer:may
  fair:
    - not:increase|not:list_price|fixed -except -but -yes:list_price -yes:increase -override -carve_out -only
    - extra -increase
    - discount -increase -list_price -not:discount -renew
    - customer:may -vendor:may -renew -increase
    - interest|delay|credit|liability -increase -list_price -renew
  figures:
    - threshold: percent
      term: renewal_price_increase_percent
      unless: [credit|uptime|interest -renew, discount -yes:increase, volume -increase -list_price -renew]
      says: The price may rise by {figure}%.
  presumed:
    - automatic yes:renew..yes:list_price -cap -lesser..list_price -list_price>lesser -fixed -not -but -extra
  # A table's title, or a figure with nothing said of it.
  never: [-names:vendor -names:customer -may -must -increase -change -renew -has:percent -has:money -per_year]
  beyond_figures:
    - yes:list_price -lesser -cap
    - greater -cap
    - discretion -cap
    - at_least -cap
    - override
    - carve_out
    - per_month -per_year
  answers:
    - by: [customer's not:increase|fixed -but -except -only, not:increase except:consent|except:writing]
      next_door: true
      even_so: [override]
    - by: [increase cap has:percent -list_price -carve_out -liability -interest]
      even_so: [discretion|unlimited|carve_out|greater|but|except|yes:list_price|may>increase]

unilateral_change:
  about:
    - change|posting|continued_use|heading:change|override
      agreement|posting|continued_use|locked|heading:change|policy|heading:agreement
  harsh:
    - may..yes:change..agreement vendor:may -both -not:change -consent -not:conform -not:material -infringe
      -renew -change>service -change>policy -data
    - agreement..yes:change..by_vendor -both -consent -not
    - continued_use yes:change -not -infringe
  fair:
    - consent|both writing|consent -no_consent -not:consent -except -but -not:writing -override -without
      -continued_use -discretion -posting -by_vendor -vendor:may
    - not:change|not:material|not:conform|not:discount -except -but -no_consent -no_notice -override
      -continued_use -discretion
    - customer:may -vendor:may -vendor:change -posting -continued_use -by_vendor
    - infringe
    - others -continued_use -names:customer -no_notice
    - service -agreement -policy -posting -continued_use -heading:agreement
  worse:
    no_notice: It need not tell us.
  answers:
    - by:
        - not:change|not:agreement except:consent|except:writing|except:customer -customer:not:change
          -continued_use -by_customer
      next_door: true
      even_so: [no_notice|no_consent|posting|discretion|but|override]

vendor_termination:
  trials_excused: true
  about: [terminate|heading:terminate may|discretion|at_will|any_time|one_way|notice]
  harsh:
    - vendor:may vendor:yes:terminate at_will|discretion|any_time -both -customer:yes:terminate -breach
      -by_law -infringe -change -only -expiry
    - vendor:may vendor:yes:terminate at_will -both -customer:yes:terminate
    - yes:terminate..by_vendor at_will|discretion|any_time -both -by_customer
    - vendor:may vendor:yes:terminate notice -both -customer:terminate -breach -if -by_law -cure -insolvent
      -renew -only -delay -expiry
  fair:
    - both:terminate -vendor:terminate -one_way -except -but -vendor:may
    - customer:yes:terminate -vendor:yes:terminate -by_vendor -vendor:may -one_way
    - vendor:not:terminate -vendor:yes:terminate -except
    - breach|cure|insolvent|delay|if:suspend -at_will -discretion -regardless -not:breach -one_way
    - by_law|infringe|emergency -at_will
  never:
    - trade_law -at_will -any_time
    - by_law -at_will -any_time -discretion
    # A right that both have, or one that waits for a default.
    - both:yes:terminate -vendor:terminate -by_vendor -one_way -not -but
    - if:breach|breach..terminate|terminate..breach -at_will -any_time -discretion -regardless -not -without
      -one_way -but
    # The lead-in to a list of grounds.
    - has:list if|cure -at_will -discretion -one_way
    # Revoking a delegation.
    - terminate..subprocessor -agreement -service -term -names:customer
    # What follows termination, as in "On termination for any reason:".
    - has:list -may -must -discretion -any_time -notice -no_notice -one_way -vendor:terminate
  worse:
    no_notice|at_once: It can do so at once.
  answers:
    - by:
        - customer:yes:terminate at_will -breach -only -exit_fee -remaining -expiry -no_refund
        - both has:no_subject -not -must -names:vendor
        - likewise -not -one_way -breach -but -except
      next_door: true
      even_so: [no_notice|at_once|suspend|one_way]

exit_penalty:
  about:
    - terminate|early|exit_fee|remaining|heading:terminate|heading:early|expiry
      exit_fee|remaining|fees|pay|penalty|has:period|refund|no_refund|invoice|liability|cost|discount
  harsh:
    - yes:exit_fee -no_cost -vendor:pay -vendor:must -waive -not
    - terminate|early yes:remaining|delay..term yes:pay|yes:invoice|at_once -yes:refund -no_cost -vendor:pay
      -if:breach -not:remaining
  fair:
    - no_cost|not:exit_fee|not:remaining|not:penalty|not:fees -yes:remaining -yes:exit_fee -has:money -but
      -except -no_refund -has:period
    - yes:refund -no_refund -yes:exit_fee -customer:refund -has:period -discount
    - accrued -yes:remaining -yes:exit_fee -penalty -greater
    - vendor:pay|vendor:refund -customer:pay -customer:must -no_refund -not:refund
    - breach vendor:terminate -at_will
    - -remaining -exit_fee -penalty -has:period -has:money -has:percent -no_refund -term -discount -waive
      -retain
  figures:
    - threshold: notice_days
      term: termination_notice_days
      unless:
        - vendor:terminate -customer:terminate -both:terminate -by_customer
        - renew -early
        - terminate>supply|terminate>service supply -agreement -term -names:customer
      says: Leaving takes {period's} notice.
  beyond_figures:
    - yes:exit_fee|yes:penalty|no_refund|override
    - yes:remaining|yes:fees|yes:pay -refund -no_cost -accrued
  never:
    # The title of a schedule of termination fees. The schedule's own sentences are still read.
    - exit_fee..agreement heading:exit_fee heading:agreement -has:money -has:percent -has:period -pay -must
      -fees -remaining -terminate -if -names:customer -names:vendor

suspension:
  trials_excused: true
  about: [suspend|heading:suspend]
  harsh:
    - yes:suspend no_notice|at_will|discretion -customer:suspend -narrow -yes:cure -not:no_notice
      -not:discretion
  fair:
    - customer:suspend -vendor:suspend -by_vendor -vendor:may -no_notice
    - not:suspend -yes:suspend -except
    - yes:cure|narrow|yes:restore|before>notice|before>writing -no_notice -discretion -at_will -not -without
      -override
    - emergency|by_law narrow|prompt|only|restore -at_will -discretion
    - yes:notice -no_notice -discretion -at_will -at_once -any_time -not -without -override
    - undisputed|material|reasonable if -discretion -at_will
  worse:
    no_notice yes:pay|no_refund: Our fees keep running meanwhile.

data_ownership:
  about:
    - data|heading:data|personal own|licence|assign|unclear|forever|jointly|retain|heading:own|any_purpose
  harsh:
    - data own yes:unclear -not
    - own/assign..data|data..own/assign -suspend
      vendor:yes:own|yes:own..to_vendor/vendor's|vendor's>yes:own|yes:assign..to_vendor -customer:yes:own
      -usage_data -not -except:data -service>policy -disclaim -own>to_customer/customer's -customer's>own
      -by_law -assign..to_customer names:customer|submitted|heading:data
    - data|heading:data yes:forever licence|use|retain -feedback -usage_data -anonymous -vendor:licence
      -licence>to_customer -delete
    - data yes:jointly yes:own
    - definition submitted customer's data heading:own|heading:ip|heading:data vendor's|service -not -disclaim
      -except -customer's>data>definition
  fair:
    - customer:yes:own|yes:own>to_customer/customer's|customer's>yes:own -vendor:yes:own -forever -any_purpose
      -but -except -jointly -unclear -own>to_vendor/vendor's -vendor's>own -not
    - vendor:not:own|vendor:not:licence|vendor:disclaim -vendor:yes:own -but -except -yes:forever -unclear
    - to_serve|during -yes:forever -any_purpose -survive -vendor:yes:own -unclear
    - feedback|usage_data|anonymous -customer's>data -submitted -by_customer
    - licence>to_customer -to_vendor
    - -names:customer -submitted -unclear -vendor:yes:own -own>to_vendor/vendor's -vendor's>own

data_exploitation:
  about:
    - sell|advertise|train|model|share|any_purpose|improve|third_party|licence
      data|personal|usage_data|heading:data|submitted|model
  harsh:
    - data|personal yes:train|yes:sell|yes:advertise vendor:may|may|vendor:yes:train|vendor:yes:sell
      -customer:may -not -consent -only -customer:sell
    - data|personal yes:train model -not -consent -only -customer:train -customer>may>sell/use/train -public
  fair:
    - not:train|not:sell|not:advertise|not:model -yes:train -yes:sell -yes:advertise -except -but -no_consent
      -not:consent
    - customer:may|customer:sell|customer:train -vendor:may -names:vendor
    - only|narrow to_serve|consent|to_customer|customer's -no_consent -yes:sell -others -but -except
    - usage_data -customer's>data -sell
    - by_law -sell -train -advertise
    - -names:vendor -customer's
  never:
    - -names:vendor -may -must -customer's
    # Moving data within the vendor's own systems.
    - vendor's>premises -sell -advertise -train -model -share -any_purpose -improve -third_party -others -use
  answers:
    - by: [vendor:not has:no_subject -may]
      next_door: true
      even_so: [names:vendor]

no_data_return:
  trials_excused: true
  about:
    - data|heading:data|personal|any_all export|delete|withhold|waive|format|heading:export|retain|suspend
  harsh:
    - data not:export -not:at_cost -no_cost -not:liability -no_duty>damages -yes:export -not:withhold
      -not:fees -not:delete -confidential -after..has:period
    - data yes:export at_cost|list_price|discretion|only>if -no_cost -not:at_cost -not:fees
    - data yes:delete at_once|no_notice terminate|expiry -yes:export -not:delete
    - data yes:withhold -not
    - data yes:waive..export customer:waive -not
  fair:
    - yes:export no_cost -at_cost -but -except -not:export -only -override
    - yes:export has:period|any_time -at_cost -fees -pay -not -but -except -only -override -discretion
    - not:withhold -except -but
    - customer:delete|confidential -vendor:delete -export -not
    - by_law -withhold -fees -at_once -waive
    - customer:not:export -terminate -expiry -after -format -customer's
  never:
    - trade_law
    - no_duty damages -terminate -expiry -no_duty>export -delete
    - not>restrain/discount export
  answers:
    - by: [data yes:export has:period -at_cost -fees -pay -not -confidential -discretion]
      even_so: [at_cost|fees|pay|withhold|at_once|not:export|discretion]

weak_sla:
  trials_excused: true
  about: [uptime|outage|heading:uptime]
  never: [definition -has:percent -outage]
  harsh:
    - not:uptime not>uptime|not>warrant..uptime|not>supply..uptime|disclaim..uptime -has:percent -implied -if
      -not:lesser
    - uptime yes:target not:warrant|not:breach|not:credit|only|not:liability -not:target
    - yes:credit vendor's>discretion -refund -not
  fair:
    - yes:credit|yes:refund -not -target -discretion -override
    - implied outage -uptime
    - -not -target -discretion -disclaim -no_duty -has:percent -without -outage -only -override
    - outage -uptime -credit -not -discretion -unlimited -any_time
  figures:
    - threshold: uptime_percent
      term: uptime_percent
      lower_is_worse: true
      unless:
        - if>uptime>lesser -warrant -vendor:must
        - if..uptime..lesser credit -warrant -vendor:must -only
        - -uptime credit
        # A table of rebates, or a share of some capacity.
        - refund -outage -must -warrant -may -target -not -only
        - volume -outage -credit -per_month
      says: The vendor promises only {figure}% uptime.
  beyond_figures:
    - yes:target main:not|except:not|override:not|regardless:not|only
    - disclaim|no_duty|override|discretion|not:warrant|not:credit|not:liability
  answers:
    - by: [uptime has:percent credit|must|warrant -not:warrant -target]
      even_so: [not:credit|has:percent|target|discretion|outage -implied, no_duty not:uptime -implied]
    # Beside a fair promise with credits, tiers, triggers and definitions are only its machinery.
    - by: [yes:credit -discretion, credit has:percent credit..fees]
      with_fair_figure: true
      even_so:
        - disclaim|no_duty|discretion|override|waive|not:warrant|not:liability|not:breach -implied
        - target only|not -has:percent -definition
        - target only -credit..fees
        - not:credit -credit..fees -greater
        - not:credit|not:uptime -has:percent -definition
        - outage unlimited|any_time|at_will|no_notice|regardless
        - outage not|carve_out -has:percent -has:period -definition
        - vendor:may change|suspend|terminate

no_warranty:
  trials_excused: true
  about: [as_is|warrant|implied|disclaim|defect|heading:warrant|conform|repair]
  never:
    - waive -any_all>warrant..defect -defect -as_is override
    - customer:disclaim -vendor:disclaim -vendor:not:warrant -service
    - standing -as_is -not -disclaim -only
  harsh:
    - yes:as_is service|warrant|supply|heading:warrant|heading:disclaim -except -from_vendor>export
      -outside_product -feedback -customer's>data -confidential -express -customer:not:warrant -yes:conform
    - vendor:not:warrant|vendor:disclaim any_all|implied warrant -express -outside_product -yes:conform
      -outage -except -work -change
  fair:
    - express|except:warrant -override -not:conform -any_all>express
    - yes:warrant yes:conform|yes:repair|yes:cure -as_is -not -but -override -disclaim
    - outside_product|feedback|confidential|customer's>data -paid_use -service>as_is
    - not:as_is -yes:as_is
    - customer:disclaim|customer:not:warrant -vendor:disclaim -vendor:not:warrant -customer:waive
    - not:warrant outage|implied -as_is -any_all -conform -disclaim -defect
  answers:
    - by:
        - yes:warrant..yes:conform/yes:repair service|work|names:vendor -not:warrant -customer:warrant
          -disclaim -heading:work -security
        - vendor:must yes:conform service heading:warrant -not -security -disclaim
      even_so: [yes:as_is -express -except -outside_product]

harsh_payment:
  about: [pay|invoice|interest|delay|fees|net_days]
  never: [-net_days -has:period -has:percent -receipt -at_once -per_month -per_day -interest]
  harsh:
    - invoice|fees yes:pay yes:receipt|yes:at_once -has:period -terminate -vendor:pay -not -remaining -refund
      -audit
  fair:
    - vendor:pay|refund|credit|discount -customer:pay -customer:must -interest -delay
    - terminate -interest -invoice
  figures:
    - threshold: payment_days
      term: payment_days
      lower_is_worse: true
      # A final settlement, or money that comes to us.
      unless: [within..after..terminate -invoice -interest, pay>to_customer -customer:pay -invoice]
      says: Invoices fall due in {period}.
    - threshold: monthly_percent
      measure: monthly_rate
      where:
        - interest has:percent -credit -uptime -vendor:pay -renew
        - delay has:percent -credit -uptime -vendor:pay -milestone -renew
      says: Late payment costs {figure}% a month.
  beyond_figures: [override, has:percent delay|interest -per_month -per_year]

ip_grab:
  about: [own|assign|licence|waive ip|work|create|background|heading:ip|heading:own]
  harsh:
    - customer:yes:assign ip|work to_vendor -agreement -feedback -not -vendor:assign
    - customer..create|create..by_customer|customer's>ip/work/background
      vendor:yes:own|yes:own>to_vendor/vendor's/by_vendor|vendor's>yes:own -customer:yes:own -not -feedback
      -except -own>to_customer/customer's/by_customer
  fair:
    - customer:yes:own|customer:yes:retain|yes:own/assign>to_customer/customer's/by_customer|customer's>yes:own
      -own/assign>to_vendor/vendor's/by_vendor -vendor:yes:own -customer:yes:assign -but -except -vendor's>own
    - vendor:yes:assign|vendor:licence -customer:assign -customer:licence -vendor:yes:own
    - not:assign|not:own -yes:assign -yes:own -customer:not:own -except -but
    - feedback -customer's>ip/work/background -create
    - -names:customer -any_all -heading:ip
    - vendor:retain|vendor:own service -customer:create -by_customer -customer's -customer:assign
  never:
    - feedback -create -work -background -customer's>ip
    - -names:customer -any_all -both -submitted -create

exclusivity:
  about: [compete|exclusive|third_party|others|only|subprocessor|heading:exclusive]
  harsh:
    - customer:not:use|customer:not:buy|customer:not:create|customer:not:engage not:compete -reverse_engineer
      -confidential -use>service -use_of -carve_out -use>use -use..train -sell>licence
    - yes:exclusive customer:buy|customer:must|vendor's|to_vendor|from_vendor|to_customer -not -non_exclusive
      -sole_remedy -claim -own -licence -vendor:supply
  fair:
    - non_exclusive|not:exclusive -customer:not:compete -but -except -yes:exclusive -override
    - customer:yes:may -customer:not -but -except -only -consent -override
    - reverse_engineer|confidential|use>service..create/improve/train|use_of..create -regardless -not:buy
      -exclusive
    - vendor:not:supply|vendor:not:compete -customer:not
    - carve_out|not..not -but -except -override
  never: [mark|poach -compete -exclusive -buy, exclusive>warrant -compete -buy]
  worse:
    after>terminate/expiry|survive: It outlasts the contract.

one_sided_assignment:
  about: [assign|merger|heading:assign]
  harsh:
    - customer:not:assign agreement|merger|consent|heading:assign -both -vendor:not:assign -except:merger
      -sell -licence -data
    - both:not:assign except>vendor>may>assign|but>vendor>may>assign -customer:yes:assign -pay -fees
    - vendor:yes:assign vendor:may agreement|heading:assign
      no_consent|any_time|discretion|third_party|no_notice -customer:yes:assign -both -data -if..ip
  fair:
    - both -vendor:may -one_way -except:vendor -but -customer:not:assign -by_vendor
    - customer:yes:assign -customer:not:assign -only -not -one_way -no_consent -consent
    - vendor:not:assign -vendor:yes:assign -customer:not:assign
    - sell|licence|reverse_engineer -merger -vendor:may -heading:assign
    - ip|own|data -agreement -merger -heading:assign
  never:
    - -names:vendor -names:customer
    - except:both both:yes:assign merger -names:vendor
    - -assign -merger -agreement -heading:assign -sell
  answers:
    - by:
        - both:assign agreement|merger consent|no_consent|merger -vendor:assign -customer:assign -one_way
          -data -except:vendor
        - customer:yes:assign customer:yes:may merger -customer:not:assign
        - both heading:assign -assign -agreement -not
        - customer:assign except:merger
        - vendor>may/must>not>assign -vendor:yes:assign
      even_so:
        - one_way
        - except:vendor
        - customer:not:merger
        - vendor:yes:assign customer:not:assign
        - but

short_claims_period:
  about: [claim|time_bar|waive|liability|damages has:period|time_bar]
  never:
    - -has:period -time_bar
    - cap fees -bring
    - claim>by_vendor|vendor's>claim -by_customer -both -customer's>claim
  fair:
    - credit|invoice|indemnify|repair -time_bar -waive -liability
    - vendor:bring -customer -by_customer -both -to_vendor -customer's
  figures:
    - threshold: months
      measure: months
      lower_is_worse: true
      where:
        - claim time_bar|bring|waive -indemnify -credit -third_party -infringe -cure -vendor:bring
          -claim>by_vendor -vendor's>claim -discount -insolvent -cap>fees -if..not..bring -cap..fees
          -both:yes:may -not:waive -invoice -delete -repair
      needs_doubt: true
      says: A claim must be brought within {period}.
  beyond_figures: [override]

slow_breach_notice:
  about: [incident|heading:incident|breach notice|no_notice|share|aware]
  harsh:
    - incident no_notice|not:notice|discretion -has:period -carve_out -customer:notice -prompt -not:fault
      -not:liability -not:incident
  fair:
    - customer:notice -vendor:notice -no_notice -to_customer -customer:waive -only -discretion
    - -has:period -not -no_notice -no_duty -discretion -only -after -disclaim -reasonable
    - prompt -has:period -not -discretion -only -but -except
    - cure|terminate|suspend -incident
  figures:
    - threshold: hours
      term: breach_notice_hours
      unless:
        - audit -notice>to_customer -vendor:notice
        - -incident -heading:incident -heading:security -heading:breach -personal -security -aware -data
        - suspend|cure -aware -heading:incident
      says: The vendor has {period} to tell us of a breach.
  never: [attempt -has:period]
  beyond_figures: [discretion|no_duty|no_notice|override|only]

free_subprocessing:
  about:
    - subprocessor|heading:subprocessor
    - third_party|others|engage data|personal|no_duty -delay -insolvent
  never: [change..agreement|change..policy -subprocessor -third_party -others -engage -data -personal]
  harsh:
    - subprocessor no_notice|no_consent|no_duty|not:liability|not:object|discretion -yes:flow_down
      -customer:may -yes:object -not:no_notice -vendor:not:engage -not..no_duty -indirect -insolvent -assign
      -implied
  fair:
    - yes:flow_down|yes:object|vendor:yes:liability|before>notice -no_notice -no_duty -not -but -except
      -override -waive
    - vendor:not:engage|vendor:not:subprocessor consent|notice|except -no_duty -not:liability -no_notice
    - not..no_duty|carve_out -no_notice -no_consent
    - customer's>subprocessor|outside_product -vendor's>subprocessor
    - indirect|implied|as_is|indemnify
    - -no_notice -no_consent -no_duty -not -discretion -without -waive -disclaim -any_time -as_is -only

intrusive_audit:
  about: [audit|heading:audit|premises]
  harsh:
    - yes:audit no_notice|any_time|at_cost|unlimited|at_will vendor:audit|vendor:may|vendor's>audit|by_vendor
      -once -shortfall -customer:audit -audit>by_customer -not:no_notice -not:at_cost
  fair:
    - customer:audit|customer's>audit -vendor:audit -vendor:may -vendor's>audit -audit>by_vendor
    - once|no_cost|shortfall -no_notice -at_cost -any_time -regardless -but -except -override -unlimited
      -not:once
    - shortfall if|only|except -regardless -no_notice
    - vendor:not:audit -vendor:yes:audit -no_notice -except
    - data -premises -at_cost -no_notice -heading:audit
    - vendor:must..by_law/to_customer..audit -vendor:may -customer:must
