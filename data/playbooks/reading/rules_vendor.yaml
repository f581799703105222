# How the vendor's rules read a sentence. signs.yaml explains the notation.

uncapped_vendor:
  about: [liability|damages|cap|unlimited|carve_out|heading:liability]
  harsh:
    - yes:unlimited vendor's..liability|vendor:liability|vendor:unlimited|from_vendor -grave -not:unlimited
      -customer's..liability..unlimited
    - carve_out liability|damages|breach vendor's|by_vendor|to_vendor -grave -confidential -infringe
      -indemnify -incident -customer's..pay -by_law
  fair:
    - grave|by_law|confidential|infringe -any_all -breach..agreement -fault..delay -indirect -regardless
      -one_way
    - yes:cap|not..cap -unlimited -carve_out -except -but -one_way -not:cap -override -only
    - not:unlimited -yes:unlimited -carve_out
    - customer's..liability|customer's..pay -vendor's -vendor -by_vendor -to_vendor -one_way -from_vendor
  never:
    - carve_out -names:vendor -both
    # It is the liability that "does not extend to" indirect loss, not the cap.
    - vendor's..liability..cap..carve_out>indirect -cap>carve_out -unlimited -but -except

broad_vendor_indemnity:
  about:
    - indemnify|heading:indemnify
    - vendor:must|vendor:liability|reimburse damages|claim|cost any_all|fault|regardless
  harsh:
    - vendor:yes:indemnify|vendor:yes:reimburse regardless -not:regardless -except:fault
    - vendor:yes:indemnify customer's>fault|fault>by_customer|fault>to_customer|customer>fault -not:fault
      -except:fault -narrow
    - vendor:yes:indemnify any_all service|agreement related -narrow -infringe -except:fault -grave
  fair:
    - customer:indemnify|both:indemnify -vendor:indemnify -vendor:must -vendor:liability -vendor:pay
      -vendor:cost -regardless
    - vendor:not:indemnify|vendor:no_duty -vendor:yes:indemnify
    - except:fault|not:fault|narrow..fault -regardless
    - infringe -regardless -fault -breach -agreement
    - -any_all -regardless -fault -unlimited
  worse:
    regardless fault: It applies even where the customer is at fault.

customer_walkaway:
  trials_excused: true
  about: [terminate|heading:terminate]
  harsh:
    - customer:may customer:yes:terminate at_will|discretion|any_time -both -yes:exit_fee -yes:remaining
      -customer:yes:pay -if:breach -except:pay -yes:accrued -renew
    - customer:yes:terminate at_will|discretion|any_time no_cost|not:pay|not:liability|at_once|yes:refund
      -both -yes:exit_fee
  fair:
    - both:terminate -customer:terminate -one_way -except -but -customer:may
    - customer:not:terminate|locked -customer:yes:terminate -except -but -override
    - breach|cure|insolvent|uptime -at_will -discretion -regardless -not:breach
    - yes:exit_fee|yes:remaining|customer:yes:pay -no_cost -not -without -refund
    - vendor:terminate -customer:terminate -by_customer -customer:may
  answers:
    - by:
        - customer:yes:pay|yes:exit_fee|yes:pay remaining|expiry|term|exit_fee|cost -no_cost -yes:refund -only
          -not:pay
      next_door: true
      even_so: [no_cost|not:pay|yes:refund]

most_favoured_customer:
  about: [best_price|others|third_party|lesser|discount|compete fees|best_price|discount|agreement]
  harsh:
    - yes:best_price others|third_party -no_duty -not:warrant -vendor:may -carve_out
    - not others fees best_price|lesser|cap|greater -no_duty -not:warrant -vendor:yes:may -carve_out
      -regardless
  fair:
    - no_duty|not:warrant|carve_out|vendor:yes:may -vendor:yes:must -but -except -if -override
    - not>best_price -others -third_party
    - -others -third_party -best_price -compete
    - customer:pay|customer:warrant yes:increase|greater -vendor:must -discount

vendor_ip_assignment:
  about: [own|assign|licence|waive ip|work|create|background|heading:ip|heading:own|service]
  harsh:
    - vendor:yes:assign ip|work|background to_customer background|vendor's|any_all -agreement -not
      -except:background -disclaim -non_exclusive
    - background|vendor's>ip/work/service
      customer:yes:own|yes:own>to_customer/customer's/by_customer|customer's>yes:own -vendor:yes:own
      -vendor:yes:retain -not -except:background -disclaim -data
  fair:
    - vendor:yes:own|vendor:yes:retain|yes:own/assign>to_vendor/vendor's/by_vendor|vendor's>yes:own
      -own/assign>to_customer/customer's/by_customer -customer:yes:own -vendor:yes:assign -but -except
      -customer's>own
    - not:assign|not:own -yes:assign -yes:own -vendor:not:own -except -but
    - except:background|not:background|non_exclusive -yes:exclusive -regardless -override -except:own
      -except:assign
    - data -ip -work -background -service

slow_payment:
  about: [pay|invoice|fees|withhold]
  harsh: [pay only>if|withhold..discretion|if>only|withhold..pay -undisputed -not -reasonable]
  fair: [vendor:suspend|vendor:terminate|interest -customer:pay -not]
  never: [vendor:pay|vendor:refund -customer:pay -customer:must -by_customer -withhold -only]
  figures:
    - threshold: payment_days
      term: payment_days
      says: The customer has {period} to pay.
  beyond_figures: [discretion|override|greater|only|consent|after>expiry, yes:withhold -reasonable -claim]

liquidated_damages:
  about: [penalty|credit|per_day|delay|milestone|outage|breach|incident]
  harsh:
    - yes:penalty vendor:pay|vendor:must|customer:may|per_day|vendor:liability -not>penalty -sole_remedy
      -customer:pay -yes:cap -override>penalty
    - per_day vendor:pay|vendor:must delay|milestone|outage pay|fees -sole_remedy -yes:cap -not
  fair:
    - yes:cap|yes:sole_remedy -unlimited -greater -not:sole_remedy -but -except -not:cap -override
    - not>penalty|not:penalty -yes:penalty -per_day -yes:pay -but
    - customer:pay -vendor:pay -vendor:must -by_vendor
    - -penalty -per_day -delay -milestone -outage -breach -incident -uptime -unlimited -defect

vendor_non_compete:
  about: [compete|exclusive|industry|others|third_party|only|heading:compete|heading:exclusive]
  harsh:
    - vendor:not:supply|vendor:not:sell|vendor:not:create|vendor:not:engage|vendor:not:licence|vendor:not:buy
      not:compete|not:industry|not:others -confidential -data -carve_out -not..not -best_price -fees
    - yes:exclusive vendor:supply|vendor:must -not -non_exclusive -sole_remedy -claim -own -customer:buy
  fair:
    - non_exclusive|not:exclusive -vendor:not:compete -but -except -yes:exclusive -override
    - vendor:yes:may -vendor:not -but -except -only -consent -override
    - confidential|data|assign -regardless -industry -exclusive -not:supply
    - customer:not -vendor:not -vendor:must -by_vendor
    - carve_out -but -except -override
  never: [mark|poach -compete -exclusive -industry -others, trade_law -compete -exclusive]
